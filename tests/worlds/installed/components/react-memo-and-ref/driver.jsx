import { createRoot } from 'react-dom/client';
import Search from './Search.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Search />);
