import { useState, useEffect, useMemo } from 'react';
import { Button } from './Button.jsx';

export function Score() {
  const [n, setN] = useState(0);
  const big = useMemo(() => { if (n) console.log('@memo'); return n * 2; }, [n]);
  const go = () => {
    setN((old) => { console.log('@updater'); return old + 1; });
    console.log('@asked');
    setTimeout(() => console.log('@later'), 80);
  };
  return <Button onPress={go}>{big}</Button>;
}
