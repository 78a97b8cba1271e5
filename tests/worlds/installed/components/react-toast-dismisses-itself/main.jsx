import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Toast({ text, onDone }) {
  useEffect(() => {
    const timer = setTimeout(onDone, 200);
    console.log('@toast-shown');
    return () => {
      clearTimeout(timer);
      console.log('@toast-cleanup');
    };
  }, [onDone]);
  return <p role="status">{text}</p>;
}

function Settings() {
  const [notice, setNotice] = useState(() => {
    console.log('@initial-notice');
    return 'Saved';
  });
  useEffect(() => {
    console.log('@notice-changed', notice);
  }, [notice]);
  function dismiss() {
    setNotice(null);
    queueMicrotask(() => console.log('@dismissed'));
  }
  return <main>{notice && <Toast text={notice} onDone={dismiss} />}</main>;
}

createRoot(document.getElementById('root')).render(<Settings />);
console.log('@started');
