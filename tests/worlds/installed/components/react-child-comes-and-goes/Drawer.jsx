import { useEffect, useState } from 'react';

export function Drawer() {
  const [isOpen, setOpen] = useState(false);
  function open() {
    setOpen(true);
    setTimeout(() => console.log('@later'), 50);
  }
  return <p><button onClick={open}>Open</button>{isOpen && <Panel />}</p>;
}

function Panel() {
  useEffect(() => console.log('@panel'), []);
  return <i>Panel</i>;
}
