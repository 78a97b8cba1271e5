import { mode } from './mode';

export const enqueue = mode.isEager ? (job: () => void) => job() : queueMicrotask;
