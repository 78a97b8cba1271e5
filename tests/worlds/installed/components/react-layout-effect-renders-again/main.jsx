import { Component, useEffect, useLayoutEffect, useReducer } from 'react';
import { createRoot } from 'react-dom/client';

class Frame extends Component {
  componentDidMount() {
    console.log('@did-mount');
  }
  render() {
    return <div>{this.props.children}</div>;
  }
}

function Ruler() {
  const [width, measure] = useReducer((old) => old + 10, 0);
  console.log('@render');
  useLayoutEffect(() => {
    measure();
    queueMicrotask(() => console.log('@job'));
  }, []);
  useEffect(() => console.log('@effect'), [width]);
  return <hr style={{ width }} />;
}

createRoot(document.body.appendChild(document.createElement('div'))).render(<Frame><Ruler /></Frame>);
console.log('@script-over');
