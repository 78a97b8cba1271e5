let ok = false;
function go() { setTimeout(async () => { Promise.resolve().then().then().then(() => { ok = true; }); while (!ok) await null; }, 1); }
