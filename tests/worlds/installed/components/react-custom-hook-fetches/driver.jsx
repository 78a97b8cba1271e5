import { createRoot } from 'react-dom/client';
import Users from './Users.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Users />);
