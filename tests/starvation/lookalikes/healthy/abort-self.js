async function go() { const c = new AbortController(); let on = true, n = 0;
  c.signal.addEventListener('abort', () => { on = false; });
  while (on) { await null; if (++n > 3) c.abort(); } }
