// runtimes: node-esm
import { setTimeout as sleep, setImmediate as turn } from 'node:timers/promises';

const ruler = (round = 1) => round < 9 && queueMicrotask(() => (console.log('round', round), ruler(round + 1)));
const controller = new AbortController();
sleep(1000, 'late', { signal: controller.signal }).catch((error) => console.log(error.name, error.cause));
controller.abort('why');
ruler();
sleep('5').catch((error) => console.log(error.code));
sleep(1, 0, { signal: controller.signal }).catch((error) => console.log('already', error.code));
sleep(5000, 0, { ref: false }).then(() => console.log('unreferenced'));
console.log(await turn('value', { signal: new AbortController().signal }));
