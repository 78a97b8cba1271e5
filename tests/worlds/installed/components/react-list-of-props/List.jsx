import { useEffect } from 'react';

export function List({ items }) {
  useEffect(() => console.log('@list'), []);
  return <ul>{items.map((item) => <Row key={item} item={item} />)}</ul>;
}

function Row({ item }) {
  useEffect(() => console.log('@row'), []);
  return <li>{item}</li>;
}
