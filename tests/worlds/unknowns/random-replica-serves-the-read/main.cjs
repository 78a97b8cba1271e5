const replicas = [
  { name: 'local', latency: 40 },
  { name: 'regional', latency: 140 },
  { name: 'overseas', latency: 240 },
];

const pick = (list) => list[Math.floor(Math.random() * list.length)];
const read = (replica) => new Promise((resolve) => setTimeout(resolve, replica.latency));

const replica = pick(replicas);
console.log('@reading', replica.name);
const spinner = setTimeout(() => console.log('@spinner'), 90);
const warning = setTimeout(() => console.warn('@slow-read'), 190);
read(replica).then(() => {
  clearTimeout(spinner);
  clearTimeout(warning);
  console.log('@rows');
});
