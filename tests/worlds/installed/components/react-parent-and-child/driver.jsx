import { createRoot } from 'react-dom/client';
import { Album } from './Album.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Album title="Summer" />);
