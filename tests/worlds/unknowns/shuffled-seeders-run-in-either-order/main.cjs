const seeders = [
  () => console.log('@users-seeded'),
  () => console.log('@products-seeded'),
];

function shuffle(items) {
  for (let i = items.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

console.log('@seeding');
for (const seed of shuffle(seeders)) seed();
process.nextTick(() => console.log('@committed'));
console.log('@seeded');
