// runtimes: node-cjs node-esm
process.exitCode = 4;
process.once('beforeExit', async (code) => {
  console.log('beforeExit', code);
  await new Promise((resolve) => setTimeout(resolve, 5));
  console.log('flushed');
});
process.on('beforeExit', () => process.nextTick(() => console.log('tick revives nothing')));
process.on('exit', (code) => {
  console.log('exit', code);
  process.exit(5);
});
process.on('exit', () => console.log('cut off'));
process.on('SIGINT', () => console.log('signal'));
