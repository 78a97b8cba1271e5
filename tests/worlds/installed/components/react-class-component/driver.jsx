import { createRoot } from 'react-dom/client';
import Clock from './Clock.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Clock />);
