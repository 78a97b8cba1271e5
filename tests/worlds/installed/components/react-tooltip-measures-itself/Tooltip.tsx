import { useEffect, useLayoutEffect, useMemo, useState } from 'react';

export default function Tooltip({ text }: { text: string }) {
  const [placed, setPlaced] = useState(false);
  const label = useMemo(() => {
    console.log('@labelled');
    return `Tip: ${text}`;
  }, [text]);

  useLayoutEffect(() => {
    setPlaced(true);
    queueMicrotask(() => console.log('@announced'));
    console.log('@measured');
  }, []);

  useEffect(() => {
    console.log('@listening', placed);
    return () => console.log('@stopped-listening');
  }, [placed]);

  console.log('@render', placed);
  return <div role="tooltip" style={{ opacity: placed ? 1 : 0 }}>{label}</div>;
}
