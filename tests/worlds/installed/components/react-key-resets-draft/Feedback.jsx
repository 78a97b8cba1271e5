import { useEffect, useLayoutEffect, useReducer } from 'react';

function Draft() {
  useEffect(() => () => console.log('@autosave-stopped'), []);
  useLayoutEffect(() => () => console.log('@toolbar-detached'), []);
  return <textarea placeholder="What could be better?" />;
}

export default function Feedback() {
  const [version, startOver] = useReducer((count) => count + 1, 0);

  useEffect(() => {
    console.log('@shown');
  }, []);
  useEffect(() => {
    if (version === 0) return;
    console.log('@reset-tracked', version);
  }, [version]);

  function handleReset(event) {
    event.stopPropagation();
    Promise.resolve().then(() => console.log('@before-commit'));
    startOver();
    Promise.resolve().then(() => console.log('@after-commit'));
    console.log('@reset');
  }

  return (
    <section>
      <Draft key={version} />
      <button onClick={handleReset}>Start over</button>
    </section>
  );
}
