import { useEffect, useLayoutEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Viewer() {
  const [zoom, setZoom] = useState(100);
  useLayoutEffect(() => {
    if (zoom !== 100) console.log('@recentred');
  }, [zoom]);
  useEffect(() => {
    if (zoom === 100) return;
    console.log('@tiles-requested', zoom);
    return () => console.log('@tiles-cancelled', zoom);
  }, [zoom]);
  async function zoomIn(event) {
    event.stopPropagation();
    setZoom((now) => now + 25);
    console.log('@zoom-in');
    await Promise.resolve();
    console.log('@remembered');
  }
  return (
    <figure onClickCapture={() => console.log('@toolbar-woken')}>
      <button onClick={zoomIn}>Zoom in ({zoom}%)</button>
    </figure>
  );
}

createRoot(document.getElementById('root')).render(<Viewer />);
console.log('@started');
