import { useEffect, useLayoutEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Draft() {
  const [status, setStatus] = useState('draft');

  useLayoutEffect(() => {
    if (status === 'sending') console.log('@editor-locked');
  }, [status]);
  useEffect(() => {
    if (status === 'sending') console.log('@unload-guard-on');
    if (status === 'live') console.log('@link-offered');
    if (status === 'failed') console.log('@draft-kept');
  }, [status]);

  async function publish() {
    setStatus('sending');
    console.log('@publishing');
    try {
      const response = await fetch('/api/posts', { method: 'POST' });
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      setStatus('live');
      console.log('@published');
    } catch (error) {
      setStatus('failed');
      console.error('@rejected', error.message);
    }
  }

  return (
    <footer onClickCapture={() => console.log('@selection-saved')}>
      {status === 'draft' ? <button onClick={publish}>Publish</button> : <p>{status}</p>}
    </footer>
  );
}

createRoot(document.getElementById('root')).render(<Draft />);
console.log('@booted');
