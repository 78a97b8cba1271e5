let timer;

export function cancel() {
  clearTimeout(timer);
}

export function show() {
  timer = setTimeout(() => console.log('@spinner'), 10);
  setTimeout(() => console.log('@done'), 100);
}
