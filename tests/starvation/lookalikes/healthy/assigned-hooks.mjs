const hooks = { wait: async () => null };
const configure = (own) => Object.assign(hooks, own);
configure({ wait: () => new Promise((resolve) => setTimeout(resolve, 1)) });

export async function poll() {
  for (;;) await hooks.wait();
}
