class Delay { then(ok) { setTimeout(ok, 2); } }
const pause = async () => new Delay();
async function go() { while (true) await pause(); }
