import { beforeEach, vi } from 'vitest';

vi.mock('../src/api.js', () => ({ load: (done) => done() }));
beforeEach(() => {
  vi.useFakeTimers();
});
