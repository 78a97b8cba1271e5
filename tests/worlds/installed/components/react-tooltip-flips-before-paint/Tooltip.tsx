import { useEffect, useLayoutEffect, useState } from 'react';

type Side = 'above' | 'below';

function Arrow({ side }: { side: Side }) {
  useLayoutEffect(() => {
    console.log('@arrow-placed', side);
  }, [side]);
  return <span className={`arrow ${side}`} />;
}

export function Tooltip({ nearTop }: { nearTop: boolean }) {
  const [side, setSide] = useState<Side>(() => {
    console.log('@default-side');
    return 'above';
  });

  useLayoutEffect(() => {
    console.log('@measured');
    if (nearTop) setSide('below');
  }, [nearTop]);

  useEffect(() => {
    console.log('@fade-started', side);
    return () => console.log('@fade-cancelled');
  }, [side]);

  useEffect(() => {
    Promise.resolve().then(() => console.log('@impression-sent'));
  }, []);

  return <div role="tooltip"><Arrow side={side} />Copied</div>;
}
