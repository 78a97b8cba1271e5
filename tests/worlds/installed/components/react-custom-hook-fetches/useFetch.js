import { useEffect, useState } from 'react';

export function useFetch(url) {
  const [data, setData] = useState(null);
  const [error, setError] = useState(null);
  useEffect(() => {
    fetch(url).then((response) => response.json()).then(setData, setError);
  }, [url]);
  return { data, error };
}
