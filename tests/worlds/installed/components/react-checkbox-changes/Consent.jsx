import { useLayoutEffect, useState } from 'react';

export function Consent() {
  const [clicks, setClicks] = useState(0);
  useLayoutEffect(() => {
    if (clicks > 0) console.log('@layout');
  }, [clicks]);
  function onChange(event) {
    queueMicrotask(() => console.log('@job'));
    setClicks((old) => old + 1);
    console.log('@changed', event.target.checked);
  }
  return <input type="checkbox" checked={clicks % 2 === 1} onChange={onChange} />;
}
