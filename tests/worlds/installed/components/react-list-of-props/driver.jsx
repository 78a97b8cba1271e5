import { createRoot } from 'react-dom/client';
import { List } from './List.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<List items={[1, 2, 3].slice(0, N)} />);
