// runtimes: node-cjs
process.on('warning', (w) => console.log(w.name));
setTimeout(() => console.log('negative'), -1);
setTimeout(() => console.log('nan'), NaN);
