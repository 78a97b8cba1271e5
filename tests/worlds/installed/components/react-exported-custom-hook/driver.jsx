import { createRoot } from 'react-dom/client';
import Comments from './Comments.tsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Comments postId={12} />);
