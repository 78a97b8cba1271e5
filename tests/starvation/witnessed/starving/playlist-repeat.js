class Observable {
  constructor(producer) {
    this.subscribe = producer;
  }
}

const fromArray = (items) =>
  new Observable((observer) => {
    Promise.resolve().then(() => {
      items.forEach((item) => observer.next(item));
      observer.complete();
    });
  });

const repeat = (source) =>
  new Observable((observer) => {
    const again = () => source.subscribe({ next: observer.next, complete: again });
    again();
  });

export function playForever(tracks) {
  const player = { current: null };
  repeat(fromArray(tracks)).subscribe({
    next: (track) => { player.current = track; },
    complete() {},
  });
  return player;
}
