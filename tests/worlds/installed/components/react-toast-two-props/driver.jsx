import { createRoot } from 'react-dom/client';
import Toast from './Toast.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Toast tone={ERROR ? 'error' : 'info'} sticky={STICKY} />);
