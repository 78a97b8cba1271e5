import { useEffect } from 'react';

export function Row({ onRemove }) {
  useEffect(() => () => console.log('@gone'), []);
  function remove() {
    onRemove();
    setTimeout(() => console.log('@later'), 50);
  }
  return <button onClick={remove}>Remove</button>;
}
