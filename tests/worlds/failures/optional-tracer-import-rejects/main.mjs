async function startTracing() {
  let tracer;
  try {
    tracer = await import('./tracer.mjs');
  } catch (error) {
    console.warn('@tracer-unavailable', error.message);
    return;
  }
  console.log('@tracer-loaded');
  try {
    await tracer.connect('checkout');
    console.log('@tracing');
  } catch (error) {
    console.warn('@collector-refused', error.message);
  }
}

const tracing = startTracing();
console.log('@routes-mounted');
await tracing;
console.log('@up');
