export function download({ signal }) {
  const own = new AbortController();
  AbortSignal.any([signal, own.signal]).addEventListener('abort', () => signal.throwIfAborted());
  if (process.env.CANCEL) own.abort();
  if (process.env.DISPATCH === 'afterwards') setImmediate(() => (console.log('@@'), signal.dispatchEvent(new Event('abort'))));
  else if (process.env.DISPATCH) signal.dispatchEvent(new Event('abort'));
}
