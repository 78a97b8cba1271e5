import React from './tiny-react.js';

interface Props {
  name: string;
  onShown(): void;
}

export function Greeting({ name, onShown }: Props) {
  console.log('rendering', name);
  setTimeout(onShown, 0);
  return <h1>Hello, {name}</h1>;
}
