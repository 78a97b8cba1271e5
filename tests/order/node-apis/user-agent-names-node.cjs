// runtimes: node-cjs
if (navigator.userAgent.startsWith('Node.js/')) console.log('Node');
else console.log('something else');
