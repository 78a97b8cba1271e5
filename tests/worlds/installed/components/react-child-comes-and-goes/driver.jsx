import { createRoot } from 'react-dom/client';
import { Drawer } from './Drawer.jsx';

createRoot(document.body.appendChild(document.createElement('div'))).render(<Drawer />);
if (TWICE) setTimeout(() => document.querySelector('button').click(), 100);
