import { createRoot } from 'react-dom/client';
import { Usage } from './Usage.tsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Usage />);
