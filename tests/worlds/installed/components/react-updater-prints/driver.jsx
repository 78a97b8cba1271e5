import { createRoot } from 'react-dom/client';
import { Score } from './Score.jsx';
createRoot(document.body.appendChild(document.createElement('div'))).render(<Score />);
