import { createRoot } from 'react-dom/client';
import { Menu } from './Menu.jsx';

createRoot(document.body.appendChild(document.createElement('div'))).render(<Menu />);
if (TWICE) setTimeout(() => document.querySelector('button').click(), 100);
