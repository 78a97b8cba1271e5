import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Tooltip({ side }: { side: string }) {
  useEffect(() => {
    console.log('@attached', side);
    return () => console.log('@detached', side);
  }, [side]);
  return <span className={side}>Copy the link</span>;
}

function Toolbar() {
  const [side, setSide] = useState<'top' | 'bottom'>('top');
  const tools = useMemo(() => {
    console.log('@tools-listed');
    return ['copy', 'print'];
  }, []);
  useLayoutEffect(() => {
    console.log('@measured');
    setSide('bottom');
  }, []);
  useEffect(() => {
    console.log('@toolbar-shown');
  }, []);
  console.log('@render', side);
  return (
    <nav title={tools.join(', ')}>
      <Tooltip side={side} />
    </nav>
  );
}

createRoot(document.getElementById('root')!).render(<Toolbar />);
console.log('@started');
