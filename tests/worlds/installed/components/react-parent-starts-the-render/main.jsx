import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import Stepper from './Stepper.jsx';

function App() {
  const [total, setTotal] = useState(0);
  return <Stepper onStep={() => COUNTS && setTotal(total + 1)} />;
}

createRoot(document.body.appendChild(document.createElement('div'))).render(<App />);
