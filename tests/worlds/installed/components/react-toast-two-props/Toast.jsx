import { useCallback, useEffect, useLayoutEffect } from 'react';

function Countdown() {
  useEffect(() => {
    const timer = setTimeout(() => console.log('@expired'), 200);
    console.log('@counting');
    return () => clearTimeout(timer);
  }, []);
  return <progress />;
}

export default function Toast({ tone = 'info', sticky = false }) {
  const register = useCallback((node) => {
    if (node) console.log('@registered');
  }, []);

  useLayoutEffect(() => {
    console.log('@stacked');
  }, []);
  useEffect(() => {
    if (tone === 'error') console.error('@reported');
    console.log('@announced');
  }, [tone]);

  console.log('@render');
  return (
    <div ref={register} role="status">
      Your export has finished.
      {!sticky && <Countdown />}
    </div>
  );
}
