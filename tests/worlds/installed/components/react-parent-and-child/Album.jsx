import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';

function Photo({ title }) {
  useEffect(() => console.log('@child-effect'), []);
  useLayoutEffect(() => console.log('@child-layout'), []);
  return <li>{title}</li>;
}

export function Album({ title }) {
  const [isReady, setReady] = useState(() => (console.log('@initial'), false));
  const list = useRef(null);
  useMemo(() => console.log('@memo'), [title]);
  useEffect(() => {
    if (list.current) console.log('@effect');
    setReady(true);
  }, []);
  useEffect(() => {
    console.log('@ready', isReady);
    return () => console.log('@cleanup');
  }, [isReady]);
  return (
    <ul ref={list} className={title}>
      <Photo title={title} />
    </ul>
  );
}
