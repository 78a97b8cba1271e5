const replicas = [
  { name: 'local', query: async () => [1, 2] },
  { name: 'remote', query: () => new Promise((resolve) => setTimeout(resolve, 120, [1, 2])) },
];

const pick = (list) => list[Math.floor(Math.random() * list.length)];

async function listOrders() {
  const replica = pick(replicas);
  console.log('@routed', replica.name);
  const rows = await replica.query();
  console.log('@rows', rows.length);
}

listOrders();
setTimeout(() => console.log('@progress-drawn'), 30);
setTimeout(() => console.log('@pool-closed'), 300);
console.log('@waiting');
