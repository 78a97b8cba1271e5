process.env.BUILD_PROXY = undefined;
process.env.BUILD_RETRIES = 0;

function describeNetwork() {
  if (process.env.BUILD_PROXY) console.warn('@using-proxy', process.env.BUILD_PROXY);
  else console.log('@direct');

  if (process.env.BUILD_RETRIES === 0) console.log('@no-retries');
  else queueMicrotask(() => console.log('@retries-armed'));
}

console.log('@configuring');
describeNetwork();
setTimeout(() => console.log('@downloading', process.env.BUILD_TARGET ?? 'linux'), 40);
console.log('@configured');
