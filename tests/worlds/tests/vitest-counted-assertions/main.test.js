import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => {
  console.log('@after');
});
test('an emitter', async () => {
  expect.assertions(2);
  const { EventEmitter } = await import('node:events').catch(() => require('node:events'));
  const bus = new EventEmitter();
  const heard = vi.fn(() => console.log('@heard'));
  bus.on('x', heard);
  bus.emit('x', { id: 1 });
  expect(heard).toHaveBeenCalledWith(expect.objectContaining({ id: 1 }));
  try {
    await Promise.reject(new TypeError('no'));
  } catch (error) {
    expect(error).toBeInstanceOf(TypeError);
    console.log('@caught');
  }
});
