import { createRoot } from 'react-dom/client';
import Signup from './Signup.jsx';

createRoot(document.body.appendChild(document.createElement('div'))).render(<Signup />);
