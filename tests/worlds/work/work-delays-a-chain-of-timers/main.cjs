const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

(async () => {
  await sleep(10);
  console.log('@first');
  await sleep(10);
  console.log('@second');
})();
setTimeout(() => console.log('@deadline'), 50);

let hash = 0;
for (let i = 0; i < 3e8; i++) hash ^= i;
