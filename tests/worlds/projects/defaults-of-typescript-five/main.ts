export async function save() {
  await null;
  console.log('@saved');
  return Promise.resolve();
}

save().then(() => console.log('@done'));
Promise.resolve().then(() => console.log('@one')).then(() => console.log('@two')).then(() => console.log('@three')).then(() => console.log('@four'));
process.nextTick(() => console.log('@tick'));
