import { useEffect, useLayoutEffect, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';

const listeners = new Set();
let user = null;

function subscribe(listener) {
  listeners.add(listener);
  console.log('@subscribed');
  return () => listeners.delete(listener);
}

async function restoreSession() {
  console.log('@restoring');
  user = await Promise.resolve({ name: 'Ada' });
  listeners.forEach((listener) => listener());
  console.log('@notified');
}

function Avatar({ name }) {
  useLayoutEffect(() => {
    console.log('@avatar-sized');
  }, []);
  return <b>{name}</b>;
}

function Header() {
  const current = useSyncExternalStore(subscribe, () => user);
  useEffect(() => {
    restoreSession().then(() => console.log('@restored'));
  }, []);
  console.log('@render', current?.name);
  return <header>{current ? <Avatar name={current.name} /> : 'Sign in'}</header>;
}

createRoot(document.getElementById('root')).render(<Header />);
console.log('@booted');
