let running = true;
const t = setTimeout(stop, 1000);
function stop() {
  running = false;
}
const commands = { quit: stop };
Promise.resolve('quit').then().then().then().then((c) => commands[c]());
while (running) await null;
clearTimeout(t);
