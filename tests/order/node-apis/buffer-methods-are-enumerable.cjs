// runtimes: node-cjs
const buffer = Buffer.from('Hi');
const facade = {};
for (const name in buffer) if (name.startsWith('readInt')) facade[name] = buffer[name].bind(buffer);
if (facade.readInt8) console.log(String.fromCharCode(facade.readInt8(0)));
console.log('end');
