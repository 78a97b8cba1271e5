const spin = (state) => Promise.resolve(state).then((state) => (state.ok ? state : spin(state)));
const shared = { ok: false };
setTimeout(() => { shared.ok = true; }, 5);
spin(shared);
