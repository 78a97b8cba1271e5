const nap = () => new Promise((r) => setTimeout(r, 2));
function go() { Promise.resolve().finally(nap).then(go); }
