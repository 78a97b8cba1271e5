import { useEffect, useRef } from 'react';
import { Dialog } from './Dialog.jsx';

export function Confirm() {
  const box = useRef(null);
  useEffect(() => {
    if (box.current) console.log('@open');
    console.log('@ready');
  }, []);
  return <Dialog boxRef={box} />;
}
