import { createRoot } from 'react-dom/client';
import NoteEditor from './NoteEditor.tsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<NoteEditor text="Call the plumber" editable={EDITABLE} />);
