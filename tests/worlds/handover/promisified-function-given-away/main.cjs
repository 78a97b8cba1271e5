const { promisify } = require('node:util');
const hooks = require('./hooks.cjs');

hooks.add(promisify((done) => { console.log('@hook'); done(); }));
console.log('@added');
