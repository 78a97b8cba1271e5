import { forwardRef, useEffect, useImperativeHandle, useLayoutEffect, useRef } from 'react';

interface PlayerHandle {
  seek(seconds: number): void;
}

const Player = forwardRef<PlayerHandle>(function Player(_props, ref) {
  useImperativeHandle(ref, () => {
    console.log('@handle-created');
    return { seek: (seconds) => console.log('@seeking', seconds) };
  }, []);
  useEffect(() => {
    queueMicrotask(() => console.log('@captions-ready'));
    console.log('@buffering');
  }, []);
  console.log('@player-render');
  return <div className="player" />;
});

export function Lesson({ resume }: { resume: boolean }) {
  const player = useRef<PlayerHandle>(null);

  useLayoutEffect(() => {
    console.log('@lesson-layout');
    if (resume) player.current?.seek(95);
  }, [resume]);
  useEffect(() => {
    console.log('@progress-tracked');
  }, []);

  console.log('@lesson-render');
  return <Player ref={player} />;
}
