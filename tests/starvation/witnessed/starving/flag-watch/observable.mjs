export const defer = (produce) => (observer) => {
  produce().then(
    (value) => {
      observer.next(value);
      observer.complete();
    },
    () => observer.complete(),
  );
};

export const repeat = (source) => (observer) => {
  let active = true;
  const subscribe = () =>
    source({
      next: (value) => active && observer.next(value),
      complete: () => active && subscribe(),
    });
  subscribe();
  return () => {
    active = false;
  };
};
