import { createRoot } from 'react-dom/client';
import Toggle from './Toggle.jsx';

createRoot(document.body.appendChild(document.createElement('div'))).render(<Toggle />);
