import { parseArgs } from 'node:util';
import { setTimeout as sleep } from 'node:timers/promises';

const { values } = parseArgs({
  options: {
    'skip-build': { type: 'boolean', default: false },
    channel: { type: 'string', default: 'next' },
  },
});

async function announce() {
  await sleep(50);
  console.log('@announced');
}

console.log('@releasing', values.channel);
if (!values['skip-build']) {
  await sleep(50);
  console.log('@built');
}
if (values.channel === 'latest') announce();
console.log('@published');
