const defaults = { CACHE_ENABLED: false, WORKERS: 0 };
for (const [name, value] of Object.entries(defaults)) {
  process.env[name] ||= value;
}

console.log('@configured');
if (process.env.CACHE_ENABLED) {
  console.log('@cache-on');
} else {
  console.log('@cache-off');
}
setImmediate(() => console.log('@serving'));
if (process.env.WORKERS > 0) process.nextTick(() => console.log('@workers-started'));
console.log('@boot-done');
