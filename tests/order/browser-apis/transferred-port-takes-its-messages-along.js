// runtimes: browser node-cjs
const { port1, port2 } = new MessageChannel();
port2.onmessage = () => console.log('old port');
port1.postMessage('early');
const heir = structuredClone(port2, { transfer: [port2] });
try { structuredClone(port2, { transfer: [port2] }); } catch (e) { console.log(e.name); }
port2.close();
heir.onmessage = ({ data }) => { console.log(data); heir.close(); };
