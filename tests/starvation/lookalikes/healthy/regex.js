async function go() { const re = /a/g, s = 'aaaa'; while (re.test(s)) await null; }
