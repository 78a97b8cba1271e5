import { Delay, Phase, Retry, Scope } from './kinds.js';

function announce(phase: Phase, delay: Delay): void {
  setTimeout(() => console.log(phase, Delay[delay]), delay);
}

announce(Phase.Done, Delay.Long);
announce(Phase.Running, Delay.Short);
announce(Phase.Queued, Delay.None);
console.log(Object.keys(Phase).join(), Scope.Read | Scope.Write);
Retry.after(() => console.log('retry', Retry.limit));
