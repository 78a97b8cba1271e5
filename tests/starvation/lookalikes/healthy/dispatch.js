const t = new EventTarget(); let seen = 0;
t.addEventListener('ping', () => seen++);
const ping = () => t.dispatchEvent(new Event('ping'));
async function go() { while (seen < 3) { await null; ping(); } }
