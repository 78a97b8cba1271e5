import { createRoot } from 'react-dom/client';
import { Inbox } from './Inbox.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Inbox />);
