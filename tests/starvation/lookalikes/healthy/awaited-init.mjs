let ready = false;

async function init() {
  await new Promise((resolve) => setTimeout(resolve, 5));
  ready = true;
}

export async function start() {
  await init();
  while (!ready) await null;
}
