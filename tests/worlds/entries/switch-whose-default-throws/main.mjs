export function reduce(action) {
  switch (action.type) {
    case 'add':
      console.log('@added');
      break;
    default:
      throw new Error('unknown action');
  }
  console.log('@reduced');
}
