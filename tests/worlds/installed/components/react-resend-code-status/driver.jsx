import { createRoot } from 'react-dom/client';
import ResendCode from './ResendCode.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<ResendCode />);
