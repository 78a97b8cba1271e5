export enum Phase {
  Queued = 'queued',
  Running = 'running',
  Done = `${Running}-done`,
}

export enum Delay {
  None,
  Short = 60,
  Long = Short * 2,
}

export const enum Scope {
  Read = 1 << 0,
  Write = 1 << 1,
}

export namespace Retry {
  export const limit = 3;
  export const after = (callback: () => void) => queueMicrotask(callback);
}
