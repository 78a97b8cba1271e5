import { createRoot } from 'react-dom/client';
import Feedback from './Feedback.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Feedback />);
