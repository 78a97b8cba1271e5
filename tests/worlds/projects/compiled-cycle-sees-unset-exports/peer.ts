import { mode } from './main';

export const run = mode ? (job: () => void) => job() : queueMicrotask;
