import { useEffect } from 'react';

export function Loader({ onLoad }) {
  useEffect(() => {
    if (CACHED) onLoad();
    if (LATE) setTimeout(() => (console.log('@@'), onLoad()), 100);
  }, []);
  return null;
}
