import { createRoot } from 'react-dom/client';
import Departures from './Departures.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Departures stopId={12} />);
