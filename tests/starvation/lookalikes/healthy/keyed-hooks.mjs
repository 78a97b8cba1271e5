const hooks = { wait: async () => null };
const setHook = (name, hook) => (hooks[name] = hook);
setHook('wait', () => new Promise((resolve) => setTimeout(resolve, 1)));

export async function poll() {
  for (;;) await hooks.wait();
}
