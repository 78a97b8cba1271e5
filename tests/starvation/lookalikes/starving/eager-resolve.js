const wait = (ms) => new Promise((resolve) => setTimeout(resolve(), ms));
async function blink(led) {
  while (1) { led.on = !led.on; await wait(500); }
}
