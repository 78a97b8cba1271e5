type Observer<T> = { next(value: T): void; complete(): void };
type Source<T> = (observer: Observer<T>) => void;

const fromPromise = <T,>(make: () => Promise<T>): Source<T> => (observer) => {
  make().then((value) => {
    observer.next(value);
    observer.complete();
  });
};

function repeat<T>(source: Source<T>, active: () => boolean): Source<T> {
  return function subscribe(observer) {
    source({
      next: (value) => observer.next(value),
      complete() {
        if (!active()) observer.complete();
        else subscribe(observer);
      },
    });
  };
}

const tariffs = new Map([['A', 420], ['B', 280]]);
const currentTariff = async (zone: string) => tariffs.get(zone) ?? 0;

export function bindTariffSign(zone: string, sign: { lit: boolean; text: string }): void {
  repeat(fromPromise(() => currentTariff(zone)), () => sign.lit)({
    next: (cents) => { sign.text = `${(cents / 100).toFixed(2)} per hour`; },
    complete: () => { sign.text = ''; },
  });
}
