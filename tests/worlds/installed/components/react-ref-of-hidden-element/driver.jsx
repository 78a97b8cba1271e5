import { createRoot } from 'react-dom/client';
import { Note } from './Note.jsx';

createRoot(document.body.appendChild(document.createElement('div'))).render(<Note />);
if (TWICE) setTimeout(() => document.querySelector('button').click(), 100);
