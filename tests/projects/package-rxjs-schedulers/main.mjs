import { asapScheduler, asyncScheduler, from, observeOn, of, queueScheduler } from 'rxjs';

of('async').pipe(observeOn(asyncScheduler)).subscribe((name) => console.log(name));
of('asap 1', 'asap 2').pipe(observeOn(asapScheduler)).subscribe((name) => console.log(name));
from(Promise.resolve('promise')).subscribe((name) => console.log(name));
of('queue').pipe(observeOn(queueScheduler)).subscribe((name) => console.log(name));
console.log('subscribed');
