let ticks = 0;
const interval = setInterval(() => {
  console.log('@tick');
  let hash = 0;
  for (let i = 0; i < 3e8; i++) hash ^= i;
  if (++ticks === 3) clearInterval(interval);
}, 10);

setTimeout(() => console.log('@deadline'), 50);
