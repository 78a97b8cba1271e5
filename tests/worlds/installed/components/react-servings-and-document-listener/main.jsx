import { useEffect, useLayoutEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Servings() {
  const [servings, setServings] = useState(2);
  useEffect(() => {
    const onDocumentClick = () => console.log('@document');
    document.addEventListener('click', onDocumentClick);
    console.log('@subscribed');
    return () => document.removeEventListener('click', onDocumentClick);
  }, []);
  useLayoutEffect(() => {
    if (servings > 2) console.log('@rescaled', servings);
  }, [servings]);
  function addServing() {
    setServings((count) => count + 1);
    setTimeout(() => console.log('@remembered'), 30);
    console.log('@added');
  }
  return <button onClick={addServing}>Serves {servings}</button>;
}

createRoot(document.getElementById('root')).render(<Servings />);
console.log('@started');
