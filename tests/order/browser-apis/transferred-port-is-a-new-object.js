// runtimes: browser
const {port2} = new MessageChannel();
onmessage = e => { if (e.ports[0] === port2) console.log('same'); console.log('end'); };
postMessage('take', '*', [port2]);
