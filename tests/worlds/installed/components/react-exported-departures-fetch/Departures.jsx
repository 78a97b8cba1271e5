import { useEffect, useState } from 'react';

export default function Departures({ stopId }) {
  const [status, setStatus] = useState(() => {
    console.log('@initial-state');
    return 'loading';
  });

  useEffect(() => {
    fetch(`/api/stops/${stopId}`)
      .then(() => {
        setStatus('live');
        console.log('@live');
      })
      .catch((error) => {
        setStatus('offline');
        console.error('@offline', error.message);
      });
    console.log('@requested');
  }, [stopId]);

  console.log('@render', status);
  return <p role="status">{status}</p>;
}
