import { BehaviorSubject, finalize, from, switchMap, take, tap } from 'rxjs';

async function lookUp(term) {
  console.log('@request', term);
  await new Promise((resolve) => setTimeout(resolve, 100));
  return [`${term}-1`];
}

const term$ = new BehaviorSubject('lo');

term$
  .pipe(
    tap((term) => console.log('@typed', term)),
    switchMap((term) => from(lookUp(term))),
    take(1),
    finalize(() => console.log('@released')),
  )
  .subscribe({
    next: (hits) => console.log('@hits', hits[0]),
    complete: () => console.log('@complete'),
  });

setTimeout(() => term$.next('loop'), 50);
console.log('@subscribed');
