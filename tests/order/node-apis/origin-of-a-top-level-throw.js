// runtimes: node-esm
process.on('uncaughtException', (e, origin) => {
  if (origin === 'unhandledRejection') console.log('rejection');
  console.log('end');
});
await 0;
throw new Error('x');
