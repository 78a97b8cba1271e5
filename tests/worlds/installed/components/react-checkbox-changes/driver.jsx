import { createRoot } from 'react-dom/client';
import { Consent } from './Consent.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Consent />);
