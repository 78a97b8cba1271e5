const { soon } = require('./soon.cjs');
function spin() { soon(spin); }
