import { createRoot } from 'react-dom/client';
import SearchBox from './SearchBox.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<SearchBox autoFocus={FOCUS} />);
