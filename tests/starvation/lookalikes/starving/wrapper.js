function retry(fn) { return fn().catch(() => retry(fn)); }
function start() { return retry(async () => { throw new Error('unsupported'); }); }
