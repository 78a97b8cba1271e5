let stopping = false;
process.on('SIGTERM', () => { stopping = true; });
function serve() {
  if (stopping) return;
  process.nextTick(serve);
}
