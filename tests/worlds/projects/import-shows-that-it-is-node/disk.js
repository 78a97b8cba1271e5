import { setImmediate } from 'node:timers';

export const flush = (done) => setImmediate(done);
