// runtimes: node-cjs
require('fs').promises.readFile(undefined).then(() => console.log('ok'), e => console.log(e.code));
Promise.resolve().then(() => console.log('m1')).then(() => console.log('m2'));
