import { createRoot } from 'react-dom/client';
import { Usage } from './Usage.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Usage teamId={TEAM} />);
