import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

function Pager() {
  const [page, setPage] = useState(1);
  const heading = useRef(null);

  async function next(event) {
    event.stopPropagation();
    console.log('@leaving', heading.current.textContent);
    Promise.resolve().then(() => console.log('@prefetched'));
    flushSync(() => setPage((current) => current + 1));
    console.log('@arrived', heading.current.textContent);
    await null;
    console.log('@remembered');
  }

  return (
    <nav onClickCapture={() => console.log('@nav-used')}>
      <h2 ref={heading}>Page {page}</h2>
      <button onClick={next}>Next</button>
    </nav>
  );
}

document.addEventListener('click', () => console.log('@document-capture'), true);
createRoot(document.getElementById('root')).render(<Pager />);
console.log('@started');
