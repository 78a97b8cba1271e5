import { createRoot } from 'react-dom/client';
import { Drawer } from './Drawer.tsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Drawer open={OPEN} modal={MODAL} />);
