const { status } = require('./jobs.cjs');

const poller = setInterval(async () => {
  console.log('@poll');
  await status();
  clearInterval(poller);
  console.log('@answered');
}, 100);
