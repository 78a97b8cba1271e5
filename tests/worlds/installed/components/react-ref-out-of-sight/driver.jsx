import { createRoot } from 'react-dom/client';
import { Confirm } from './Confirm.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Confirm />);
