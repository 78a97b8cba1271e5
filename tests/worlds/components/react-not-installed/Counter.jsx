import { useState } from 'react';

export function Counter() {
  const [count, setCount] = useState(0);
  console.log('@render', count);
  function add() {
    setCount(count + 1);
    setTimeout(() => console.log('@later'), 50);
  }
  return <button onClick={add}>{count}</button>;
}
