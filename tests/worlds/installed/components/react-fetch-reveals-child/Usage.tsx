import { useEffect, useLayoutEffect, useState } from 'react';

type Phase = 'loading' | 'ready' | 'failed';

function Chart() {
  useEffect(() => {
    console.log('@chart-animated');
  }, []);
  useLayoutEffect(() => {
    console.log('@chart-sized');
  }, []);
  return <figure>Requests per day</figure>;
}

export function Usage() {
  const [phase, setPhase] = useState<Phase>('loading');

  useEffect(() => {
    let ignore = false;
    fetch('/api/usage')
      .then((response) => {
        if (!response.ok) throw new Error(response.statusText);
        if (!ignore) setPhase('ready');
        console.log('@received');
      })
      .catch((error: Error) => {
        if (!ignore) setPhase('failed');
        console.error('@failed', error.message);
      });
    console.log('@requested');
    return () => {
      ignore = true;
    };
  }, []);

  console.log('@render', phase);
  return phase === 'ready' ? <Chart /> : <p>{phase}</p>;
}
