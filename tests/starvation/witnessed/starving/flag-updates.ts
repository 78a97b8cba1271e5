type Observer<T> = { next(value: T): void; complete(): void };
type Observable<T> = { subscribe(observer: Observer<T>): () => void };
type Flags = Record<string, boolean>;

function defer<T>(load: () => Promise<T>): Observable<T> {
  return {
    subscribe(observer) {
      let active = true;
      load().then((value) => {
        if (!active) return;
        observer.next(value);
        observer.complete();
      });
      return () => { active = false; };
    },
  };
}

function repeat<T>(source: Observable<T>): Observable<T> {
  return {
    subscribe(observer) {
      let cancel: () => void;
      const again = () => {
        cancel = source.subscribe({ next: (value) => observer.next(value), complete: again });
      };
      again();
      return () => cancel();
    },
  };
}

export function flagUpdates(local: Flags): Observable<Flags> {
  return repeat(defer(async () => ({ ...local })));
}
