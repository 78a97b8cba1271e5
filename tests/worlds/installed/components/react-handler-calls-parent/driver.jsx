import { createRoot } from 'react-dom/client';
import { useState } from 'react';
import { Row } from './Row.jsx';

function App() {
  const [isShown, setShown] = useState(true);
  return isShown && <Row onRemove={() => setShown(!DROP)} />;
}

createRoot(document.body.appendChild(document.createElement('div'))).render(<App />);
