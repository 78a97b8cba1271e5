export function download({ signal }) {
  const own = new AbortController();
  AbortSignal.any([signal, own.signal]).addEventListener('abort', () => signal.throwIfAborted());
  if (process.env.CANCEL) own.abort();
}
