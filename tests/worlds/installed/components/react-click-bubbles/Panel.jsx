import { useState } from 'react';

export function Panel() {
  const [isOpen, setOpen] = useState(false);
  const toggle = async () => {
    setOpen(!isOpen);
    console.log('@toggle');
    await null;
    console.log('@after');
  };
  return (
    <section onClick={() => console.log('@outer')}>
      <button onClick={toggle}>{isOpen ? 'Close' : 'Open'}</button>
    </section>
  );
}
