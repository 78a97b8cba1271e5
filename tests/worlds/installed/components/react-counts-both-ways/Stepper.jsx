import { useEffect, useState } from 'react';

export function Stepper() {
  const [count, setCount] = useState(0);
  useEffect(() => console.log('@count', count), [count]);
  function down() {
    setCount(count - 1);
    setTimeout(() => console.log('@later'), 50);
  }
  return (
    <p>
      <button className="down" onClick={down}>-</button>
      <button onClick={() => setCount((old) => old + 1)}>+</button>
      <button onClick={() => setCount(0)}>Reset</button>
    </p>
  );
}
