import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function debounce(action, wait) {
  let timer;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => action(...args), wait);
  };
}
describe('debounce', () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => {
    vi.runOnlyPendingTimers();
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
  it('fires once', () => {
    const save = vi.fn(() => console.log('@save'));
    const later = debounce(save, 100);
    later(1);
    vi.advanceTimersByTime(50);
    later(2);
    vi.advanceTimersByTime(99);
    expect(save).not.toHaveBeenCalled();
    console.log('@quiet');
    vi.advanceTimersByTime(1);
    expect(save).toHaveBeenCalledWith(2);
    later(3);
    console.log('@end');
  });
  it('misses a continuation', async () => {
    (async () => {
      await sleep(10);
      console.log('@first');
      await sleep(10);
      console.log('@second');
    })();
    vi.advanceTimersByTime(20);
    console.log('@advanced');
    await Promise.resolve();
    console.log('@flushed');
  });
});
