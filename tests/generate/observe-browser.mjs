// Runs generated programs in one Chromium, each run in a freshly loaded page served from loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { launchChromium } from '../record/chromium.mjs';

const TIME_LIMIT_MS = 20_000;
const PAGE = '<!doctype html><link rel="icon" href="data:,"><body></body>';

/**
 * Runs in the page. It wraps no scheduling API, so that the timing is the program's own.
 * @param {string} source
 * @param {number} [count] How many logs an earlier run made. Saves waiting for silence.
 * @returns {Promise<string[]>}
 */
async function runInPage(source, count) {
  const QUIET_MS = 250;
  const FRAME_MS = 17;
  // Let the work of loading pass, then start anywhere between two frames.
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  await new Promise((resolve) => setTimeout(resolve, Math.random() * FRAME_MS));

  return new Promise((resolve, reject) => {
    const logs = [];
    console.log = (text) => {
      if (logs.push(text) === count) resolve(logs);
    };
    addEventListener('error', (event) => reject(new Error(event.message)));

    // An external script runs in a task of its own, with an empty stack and no timer nesting.
    const script = document.createElement('script');
    script.src = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    script.addEventListener('load', () => {
      let before = -1;
      setInterval(() => {
        if (logs.length === before) resolve(logs);
        before = logs.length;
      }, QUIET_MS);
    });
    document.head.append(script);
  });
}

/** @returns {Promise<import('./observations.mjs').Observer>} */
export async function startBrowserObserver() {
  const tab = await launchChromium();
  const server = createServer((_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await tab.send('Page.enable');

  return {
    version: tab.version,

    async run({ source }, count) {
      await Promise.all([
        once(tab.events, 'Page.loadEventFired', { signal: AbortSignal.timeout(TIME_LIMIT_MS) }),
        tab.send('Page.navigate', { url: `http://127.0.0.1:${server.address().port}/` }),
      ]);
      const { result, exceptionDetails } = await tab.send('Runtime.evaluate', {
        expression: `(${runInPage})(${JSON.stringify(source)}, ${count})`,
        awaitPromise: true,
        returnByValue: true,
      });
      if (exceptionDetails) throw new Error(`the program threw: ${result.description}`);
      return result.value;
    },

    async close() {
      await tab.close();
      server.closeAllConnections();
      server.close();
    },
  };
}
