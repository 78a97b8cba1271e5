import { useState } from 'react';

export function Like() {
  const [isLiked, setLiked] = useState(false);
  function like() {
    console.log('@clicked');
    if (isLiked) console.log('@again');
    setLiked(true);
    console.log('@liked');
  }
  return <button onClick={like}>Like</button>;
}
