import { useEffect } from 'react';
import { useFetch } from './useFetch.js';

export default function Users() {
  const { data, error } = useFetch('/api/users');
  console.log('@render');
  useEffect(() => {
    if (error) console.log('@failed');
  }, [error]);
  useEffect(() => {
    if (data) console.log('@loaded');
  }, [data]);
  return <ul>{data?.items.map((item) => <li key={item}>{item}</li>)}</ul>;
}
