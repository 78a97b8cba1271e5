import { useEffect, useLayoutEffect, useState } from 'react';

export default function ResendCode() {
  const [status, setStatus] = useState('idle');

  useEffect(() => {
    console.log('@prompt-shown');
  }, []);
  useLayoutEffect(() => {
    if (status !== 'sending') return;
    console.log('@spinner-on');
    return () => console.log('@spinner-off');
  }, [status]);
  useEffect(() => {
    if (status === 'sent') console.log('@cooldown-started');
  }, [status]);

  async function resend() {
    setStatus('sending');
    console.log('@requesting');
    try {
      const response = await fetch('/api/codes', { method: 'POST' });
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      setStatus('sent');
    } catch (error) {
      setStatus('failed');
      console.error('@not-sent', error.message);
    }
    console.log('@answered');
  }

  return <button disabled={status === 'sending'} onClick={resend}>Send a new code</button>;
}
