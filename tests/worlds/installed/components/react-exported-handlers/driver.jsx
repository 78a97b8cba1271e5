import { createRoot } from 'react-dom/client';
import FollowCard from './FollowCard.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<FollowCard name="Ada" />);
