import { StrictMode, useEffect, useLayoutEffect } from 'react';
import { createRoot } from 'react-dom/client';

function useRoom(room) {
  useEffect(() => {
    let active = true;
    Promise.resolve(['Ada', 'Lin']).then((members) => {
      if (active) console.log('@members-listed', members.length);
      else console.log('@stale-answer-dropped');
    });
    console.log('@joined', room);
    return () => {
      active = false;
      console.log('@left', room);
    };
  }, [room]);
}

function Messages() {
  useLayoutEffect(() => {
    console.log('@pinned-to-bottom');
  }, []);
  return <ol />;
}

function Room({ name }) {
  useRoom(name);
  return <Messages />;
}

createRoot(document.getElementById('root')).render(
  <StrictMode>
    <Room name="general" />
  </StrictMode>,
);
console.log('@booted');
