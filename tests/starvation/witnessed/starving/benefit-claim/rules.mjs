export function deriveClaim({ adults, children, renting }) {
  const evidence = ['identity'];
  if (children > 0) evidence.push('birth-certificates');
  if (renting) evidence.push('tenancy-agreement');
  return { householdSize: adults + children, evidence };
}
