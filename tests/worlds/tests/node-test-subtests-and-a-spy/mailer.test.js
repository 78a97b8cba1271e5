import assert from 'node:assert/strict';
import { test } from 'node:test';
import { transport, welcome } from './mailer.js';

test('welcome mail', async (t) => {
  t.after(() => console.log('@outbox-cleared'));
  t.afterEach(() => console.log('@after-step'));
  const send = t.mock.method(transport, 'send', async (message) => {
    console.log('@fake-send', message.to);
    return { id: 'fake' };
  });

  await t.test('is sent', async () => {
    const pending = welcome('ada@example.com');
    console.log('@asked');
    assert.equal(await pending, 'fake');
    console.log('@sent');
  });
  console.log('@between');
  await t.test('is sent once', () => {
    assert.equal(send.mock.callCount(), 1);
    console.log('@counted');
  });
});

test('the transport is put back', () => {
  assert.equal(transport.send.mock, undefined);
  console.log('@restored');
});
