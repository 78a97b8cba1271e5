let count = 0;

export function bump() {
  count++;
}

export function run(callback) {
  count = 0;
  callback();
  if (count > 0) console.log('@bumped');
  console.log('@ended');
}
