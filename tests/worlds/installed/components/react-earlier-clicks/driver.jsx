import { createRoot } from 'react-dom/client';
import { Like } from './Like.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Like />);
if (USED) setTimeout(() => document.querySelector('button').click(), 200);
