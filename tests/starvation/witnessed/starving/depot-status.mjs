const observable = (subscribe) => ({ subscribe });

function fromAsync(produce) {
  return observable((observer) => {
    produce().then((value) => {
      observer.next(value);
      observer.complete();
    }, observer.error);
  });
}

function repeat(source) {
  return observable((observer) => {
    let open = true;
    const again = () => {
      if (open) source.subscribe({ next: observer.next, error: observer.error, complete: again });
    };
    again();
    return () => { open = false; };
  });
}

export function depotStatus(depot) {
  return repeat(fromAsync(async () => depot.cached ?? (depot.cached = await depot.poll())));
}
