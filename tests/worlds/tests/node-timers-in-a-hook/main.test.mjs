import { afterEach, beforeEach, describe, it, mock } from 'node:test';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

describe('clock', () => {
  beforeEach(() => mock.timers.enable({ apis: ['setTimeout', 'setInterval', 'Date'] }));
  afterEach(() => mock.timers.reset());
  it('polls', async () => {
    let polls = 0;
    const poll = setInterval(() => {
      console.log('@poll');
      if (++polls === 2) clearInterval(poll);
    }, 100);
    (async () => {
      await sleep(50);
      console.log('@woke');
      await sleep(50);
      console.log('@again');
    })();
    mock.timers.tick(500);
    await null;
    console.log('@ticked');
    mock.timers.tick(50);
    setImmediate(() => console.log('@real'));
  });
});
