import { Observable } from './observable.mjs';

const responses = new Map();

async function cachedGet(http, path) {
  if (!responses.has(path)) {
    responses.set(path, await http.get(path));
    setTimeout(() => responses.delete(path), 30_000).unref();
  }
  return responses.get(path);
}

export function watchFlags(http, onFlags, onError = console.error) {
  return Observable.defer(() => cachedGet(http, '/flags?wait=25'))
    .repeat()
    .subscribe({ next: onFlags, error: onError });
}
