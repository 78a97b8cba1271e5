const commands = new Map([
  ['status', () => console.log('@clean-tree')],
  [
    'prune',
    async () => {
      console.log('@pruning');
      await new Promise((resolve) => setTimeout(resolve, 10));
      console.log('@pruned');
    },
  ],
]);

console.log('@version', '2.4.0');
const command = commands.get(process.argv[2]);
if (command) {
  await command();
} else {
  console.error('@usage', [...commands.keys()].join(' | '));
}
console.log('@goodbye');
