import { parseArgs } from 'node:util';
import { setTimeout as sleep } from 'node:timers/promises';

const { values } = parseArgs({
  options: { tag: { type: 'string', default: 'latest' }, 'skip-build': { type: 'boolean' } },
});

async function build() {
  console.log('@building');
  await sleep(20);
  console.log('@built');
}

console.log('@releasing', values.tag);
const built = values['skip-build'] ? Promise.resolve() : build();
console.log('@notes-drafted');
await built;

if (values.tag === 'latest') {
  console.log('@published-stable');
} else {
  console.log('@published-preview', values.tag);
}
