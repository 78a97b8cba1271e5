const pool = [];
class Conn {
  constructor() {
    pool.push(this);
  }
}
async function open() {
  return new Conn();
}
while (pool.length < 3) await open();
