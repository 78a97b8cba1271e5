let attempts = 0;

function connect() {
  const socket = new WebSocket('wss://example.com/feed');
  socket.onopen = () => {
    attempts = 0;
    console.log('connected');
  };
  socket.onmessage = ({ data }) => console.log('update', JSON.parse(data).id);
  socket.onclose = () => {
    const delay = Math.min(30_000, 2 ** attempts++ * 250 + Math.random() * 100);
    console.warn('reconnecting in', delay);
    setTimeout(connect, delay);
  };
}

console.log('edit me');
connect();
