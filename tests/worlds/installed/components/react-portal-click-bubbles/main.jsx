import { useEffect, useLayoutEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { createRoot } from 'react-dom/client';

function Notice({ onDismiss }) {
  useEffect(() => {
    console.log('@scroll-locked');
    return () => console.log('@scroll-unlocked');
  }, []);
  return createPortal(<button onClick={onDismiss}>Got it</button>, document.body);
}

function App() {
  const [open, setOpen] = useState(true);

  useLayoutEffect(() => {
    if (!open) console.log('@focus-returned');
  }, [open]);

  function dismiss() {
    setOpen(false);
    setTimeout(() => console.log('@choice-saved'), 100);
    console.log('@dismissed');
  }

  return (
    <main onClickCapture={() => console.log('@activity')}>
      <h1>Reports</h1>
      {open && (
        <div onClick={() => console.log('@notice-clicked')}>
          <Notice onDismiss={dismiss} />
        </div>
      )}
    </main>
  );
}

createRoot(document.getElementById('root')).render(<App />);
console.log('@booted');
