async function go() { let done = false; const work = async () => { await 1; await 2; await 3; };
  work().finally(() => { done = true; }); while (!done) await null; }
