const results = { passed: 18, failed: 0 };

console.log('@results-collected');
try {
  const { writeReport } = await import('./html-reporter.mjs');
  console.log('@reporter-loaded');
  writeReport(JSON.stringify(results));
  console.log('@html-written');
} catch (error) {
  console.warn('@plain-text-instead', error.message);
}
console.log('@report-done');
