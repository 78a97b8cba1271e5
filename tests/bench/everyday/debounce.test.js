import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';

function debounce(work, delay) {
  let timer;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => work(...args), delay);
  };
}

describe('debounce', () => {
  beforeEach(() => {
    vi.useFakeTimers();
  });
  afterEach(() => {
    vi.useRealTimers();
    console.log('restored');
  });

  it('waits for a pause', () => {
    const save = vi.fn();
    const typed = debounce(save, 300);
    typed('a');
    typed('ab');
    vi.advanceTimersByTime(299);
    expect(save).not.toHaveBeenCalled();
    console.log('edit me');
    vi.advanceTimersByTime(1);
    expect(save).toHaveBeenCalledWith('ab');
  });

  it.each([10, 20])('awaits the result after %i ms', async (delay) => {
    const load = vi.fn().mockResolvedValue({ id: 7 });
    debounce(() => load().then((user) => console.log('loaded', user.id)), delay)();
    await vi.advanceTimersByTimeAsync(delay);
    expect(load).toHaveBeenCalledTimes(1);
  });
});
