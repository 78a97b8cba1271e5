import { useEffect } from 'react';

export function useUser(id) {
  useEffect(() => {
    let ignore = false;
    setTimeout(() => {
      if (!ignore) console.log('@applied');
      console.log('@done');
    }, 50);
    return () => {
      ignore = true;
    };
  }, [id]);
}
