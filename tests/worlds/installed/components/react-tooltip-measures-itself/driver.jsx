import { createRoot } from 'react-dom/client';
import Tooltip from './Tooltip.tsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Tooltip text="Saves a draft" />);
