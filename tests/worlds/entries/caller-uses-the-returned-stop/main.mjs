export function start() {
  let stopped = false;
  setTimeout(() => {
    if (!stopped) console.log('@working');
    console.log('@ended');
  }, 50);
  return () => {
    stopped = true;
  };
}
