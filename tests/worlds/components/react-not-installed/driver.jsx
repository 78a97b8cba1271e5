import { createRoot } from 'react-dom/client';
import { Counter } from './Counter.jsx';

createRoot(document.body.appendChild(document.createElement('div'))).render(<Counter />);
