import { createRoot } from 'react-dom/client';
import { useLayoutEffect, useState } from 'react';
import { Probe } from './Probe.jsx';

function App() {
  const [, setWidth] = useState(0);
  useLayoutEffect(() => void (LAYOUT && setWidth(1)), []);
  return <Probe />;
}

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<App />);
