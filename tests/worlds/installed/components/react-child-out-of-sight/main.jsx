import { useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { Loader } from './Loader.jsx';

function Page() {
  useEffect(() => console.log('@effect'), []);
  console.log('@render');
  return <Loader onLoad={() => console.log('@loaded')} />;
}

createRoot(document.body.appendChild(document.createElement('div'))).render(<Page />);
