const sizes = [1, 2, 3];
let total = 0;

if (sizes.length > 2) total += 10;
console.log('@checked');

for (const size of sizes) total += size;
console.log('@summed', total);

export function greet(name) {
  if (!name) console.log('@stranger');
  console.log('@greeted');
}

export function grade(score) {
  if (score >= 50) console.log('@passed');
  else console.log('@failed');
  console.log('@graded');
}

export async function save(options) {
  console.log('@saving');
  await null;
  if (options.backup) console.log('@backed-up');
  console.log('@saved');
}
