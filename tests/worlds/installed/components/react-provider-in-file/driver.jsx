import { createRoot } from 'react-dom/client';
import { App } from './Theme.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<App />);
