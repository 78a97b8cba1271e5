import { createRoot } from 'react-dom/client';
import { Lesson } from './Lesson.tsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Lesson resume={RESUME} />);
