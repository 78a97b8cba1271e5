function createStore(state) {
  const listeners = [];
  let queued = false;

  function set(patch) {
    if (Object.keys(patch).every((key) => Object.is(state[key], patch[key]))) return;
    state = { ...state, ...patch };
    if (queued) return;
    queued = true;
    Promise.resolve().then(() => {
      queued = false;
      listeners.forEach((listener) => listener(state));
    });
  }

  return { set, subscribe: (listener) => listeners.push(listener) };
}

export function createSignupForm() {
  const form = createStore({ email: '', errors: [] });
  form.subscribe(({ email }) => {
    form.set({ errors: email.includes('@') ? [] : ['Enter a valid address'] });
  });
  return form;
}
