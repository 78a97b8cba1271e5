const state = { consented: false, held: [] };

export const grantConsent = () => {
  state.consented = true;
};

function send(name) {
  queueMicrotask(() => console.log('@beacon-sent', name));
}

export function track(name) {
  console.log('@event', name);
  if (state.consented) {
    send(name);
  } else {
    state.held.push(name);
    console.log('@held-back', name);
  }
  console.log('@tracked');
}
