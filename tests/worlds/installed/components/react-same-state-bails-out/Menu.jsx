import { useEffect, useState } from 'react';

export function Menu() {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (isOpen) console.log('@opened');
  }, [isOpen]);
  function open() {
    setOpen(true);
    console.log('@asked');
    setTimeout(() => console.log('@later'), 50);
  }
  return <button onClick={open}>Open</button>;
}
