export let count = 0;
export default count;
export function increment() {
  console.log('increment to', ++count);
}
