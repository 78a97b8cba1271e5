import { useLayoutEffect, useState } from 'react';

export default function Stepper({ onStep }) {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    if (count > 0) console.log('@changed');
  }, [count]);
  function step() {
    onStep();
    queueMicrotask(() => console.log('@job'));
    setCount(count + 1);
    console.log('@stepped');
  }
  return <button onClick={step}>{count}</button>;
}
