import { useReducer, useTransition } from 'react';

function reduce(state) {
  return { n: state.n + 1 };
}
export function Tally() {
  const [state, dispatch] = useReducer(reduce, { n: 0 });
  const [isPending, start] = useTransition();
  function go() {
    start(() => dispatch());
    console.log('@asked');
    Promise.resolve().then(() => console.log('@job'));
    setTimeout(() => console.log('@later'), 80);
  }
  return <button onClick={go} disabled={isPending}>{state.n}</button>;
}
