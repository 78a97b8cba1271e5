import { Fragment, h } from './html.js';

function Item({ name }: { name: string }) {
  console.log('render', name);
  queueMicrotask(() => console.log('mounted', name));
  return <li>{name}</li>;
}

const List = ({ names }: { names: string[] }) => <>{names.map((name) => <Item {...{ name }} />)}</>;

console.log(<ul><List names={['tea', 'milk']} /></ul>);
setTimeout(() => console.log(<p>a &amp; b <Item name="late" /></p>), 0);
