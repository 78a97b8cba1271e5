import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

function Laps() {
  const [laps, setLaps] = useState(['Lap 1']);
  const list = useRef(null);

  useLayoutEffect(() => {
    console.log('@measured', laps.length);
  }, [laps]);
  useEffect(() => {
    console.log('@persisted');
    return () => console.log('@superseded');
  }, [laps]);

  function addLap() {
    queueMicrotask(() => console.log('@beeped'));
    console.log('@adding');
    flushSync(() => setLaps((old) => [...old, `Lap ${old.length + 1}`]));
    list.current.lastElementChild.scrollIntoView();
    console.log('@scrolled');
  }

  console.log('@render');
  return (
    <main>
      <button onClick={addLap}>Lap</button>
      <ol ref={list}>{laps.map((lap) => <li key={lap}>{lap}</li>)}</ol>
    </main>
  );
}

createRoot(document.getElementById('root')).render(<Laps />);
console.log('@booted');
