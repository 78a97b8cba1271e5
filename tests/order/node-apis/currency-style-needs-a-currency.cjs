// runtimes: node-cjs
try { new Intl.NumberFormat('en', {style: 'currency'}); console.log('made'); }
catch (e) { console.log(e.name); }
