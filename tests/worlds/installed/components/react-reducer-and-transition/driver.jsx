import { createRoot } from 'react-dom/client';
import { Tally } from './Tally.jsx';
createRoot(document.body.appendChild(document.createElement('div'))).render(<Tally />);
