import { Component, useEffect, useLayoutEffect } from 'react';
import { createRoot } from 'react-dom/client';

function Counter({ length }) {
  useLayoutEffect(() => {
    if (length > 0) console.log('@counter-aligned');
  }, [length]);
  useEffect(() => {
    console.log('@limit-checked', length);
  }, [length]);
  return <small>{length}/280</small>;
}

class Composer extends Component {
  state = { text: '', restored: false };

  componentDidMount() {
    this.setState({ text: 'See you at six' }, () => console.log('@caret-moved'));
    this.setState({ restored: true });
    Promise.resolve().then(() => console.log('@mentions-indexed'));
    if (!this.state.restored) console.log('@restore-queued');
  }

  componentDidUpdate(_props, previous) {
    if (previous.text !== this.state.text) console.log('@textarea-grown');
  }

  render() {
    const { text } = this.state;
    return <div><textarea value={text} readOnly /><Counter length={text.length} /></div>;
  }
}

createRoot(document.getElementById('root')).render(<Composer />);
queueMicrotask(() => console.log('@splash-hidden'));
console.log('@booted');
