import { defer } from '#defer';

export function add(item) {
  console.log('adding', item);
  defer(() => console.log('added', item));
}
