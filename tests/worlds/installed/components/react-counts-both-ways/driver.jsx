import { createRoot } from 'react-dom/client';
import { Stepper } from './Stepper.jsx';

createRoot(document.body.appendChild(document.createElement('div'))).render(<Stepper />);
