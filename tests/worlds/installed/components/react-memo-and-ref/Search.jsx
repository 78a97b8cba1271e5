import { forwardRef, memo, useEffect, useRef } from 'react';

export default function Search() {
  const input = useRef(null);
  useEffect(() => {
    if (input.current) console.log('@focus');
    console.log('@ready');
  }, []);
  return <p><Field ref={input} /><Hint /></p>;
}

const Field = forwardRef((props, ref) => {
  console.log('@field');
  return <input ref={ref} />;
});

const Hint = memo(() => {
  console.log('@hint');
  return <small>Type</small>;
});
