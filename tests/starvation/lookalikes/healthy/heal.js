let dir; async function write() { if (!dir) throw new Error('no dir'); }
const repair = { run() { dir = '/x'; } };
function go() { return write().catch(() => { repair.run(); return go(); }); }
