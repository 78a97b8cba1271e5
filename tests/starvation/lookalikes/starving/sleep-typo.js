const sleep = async (ms) => { setTimeout(() => {}, ms); };
async function clock(view) {
  for (;;) {
    view.now = Date.now();
    await sleep(1000);
  }
}
