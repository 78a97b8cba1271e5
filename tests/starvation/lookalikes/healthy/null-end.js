async function go() { let node = { next: { next: { next: null } } }; try { for (;;) { node = node.next; await null; } } catch {} }
