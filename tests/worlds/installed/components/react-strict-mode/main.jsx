import { StrictMode, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [count] = useState(0);
  useEffect(() => {
    console.log('@effect');
    return () => console.log('@cleanup');
  }, []);
  return <p>{count}</p>;
}

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
console.log('@asked');
