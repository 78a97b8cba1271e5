import { useRef, useState } from 'react';

export function Note() {
  const [isOpen, setOpen] = useState(false);
  const field = useRef(null);
  function open() {
    if (field.current) console.log('@already');
    setOpen(true);
    console.log('@opened');
  }
  return <p><button onClick={open}>Open</button>{isOpen && <input ref={field} />}</p>;
}
