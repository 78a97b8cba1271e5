import { useEffect, useLayoutEffect } from 'react';

export function Probe() {
  useLayoutEffect(() => {
    console.log('@layout');
    Promise.resolve().then(() => console.log('@job'));
  }, []);
  useEffect(() => console.log('@effect'), []);
  return <p>Probe</p>;
}
