import { createRoot } from 'react-dom/client';
import { Greeting, Theme } from './Greeting.jsx';

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<Theme value={THEME}><Greeting isBack={THEME === "dark"} /></Theme>);
