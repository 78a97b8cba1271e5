const delay = (ms) => (ms > 0 ? new Promise((r) => setTimeout(r, ms)) : Promise.resolve());
function poll(ms, s) {
  s.n++;
  delay(ms).then(() => poll(ms, s));
}
