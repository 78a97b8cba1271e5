async function transmit() { throw new Error('not implemented'); }
async function send() {
  let tries = 0;
  while (tries < 3) {
    try { await transmit(); tries++; } catch (e) { send.last = e; }
  }
}
