import { useEffect, useLayoutEffect, useRef, useState } from 'react';

export default function SearchBox({ autoFocus }) {
  const input = useRef(null);
  const [query] = useState(() => {
    console.log('@initial-query');
    return '';
  });

  useEffect(() => {
    const timer = setTimeout(() => console.log('@suggested', query), 150);
    console.log('@debouncing');
    return () => clearTimeout(timer);
  }, [query]);

  useLayoutEffect(() => {
    if (autoFocus) {
      input.current.focus();
      console.log('@focused');
    }
  }, [autoFocus]);

  console.log('@render');
  return <input ref={input} defaultValue={query} />;
}
