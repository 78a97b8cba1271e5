import { createRoot } from 'react-dom/client';
import { Panel } from './Panel.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Panel />);
