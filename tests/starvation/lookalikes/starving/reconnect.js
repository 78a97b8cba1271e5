const open = () => Promise.reject(new Error('offline'));
function reconnect() {
  open().then(() => console.log('up')).catch(reconnect);
}
