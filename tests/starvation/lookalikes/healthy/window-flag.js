var running = true;
var rounds = 0;

function step() {
  if (++rounds > 3) window.running = false;
}

async function work() {
  while (running) {
    await null;
    step();
  }
}

new MutationObserver(work).observe(document.body, { childList: true });
