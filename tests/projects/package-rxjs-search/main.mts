import { debounceTime, lastValueFrom, map, Subject, switchMap, tap, timer } from 'rxjs';

const keys = new Subject<string>();
const results = keys.pipe(
  debounceTime(80),
  switchMap((text: string) => {
    console.log('request', text);
    return timer(250).pipe(map(() => `results for ${text}`));
  }),
  tap({ next: (result) => console.log(result), complete: () => console.log('complete') }),
);

const last = lastValueFrom(results);
keys.next('r');
keys.next('rx');
setTimeout(() => keys.next('rxjs'), 160);
setTimeout(() => keys.complete(), 400);
console.log('last:', await last);
