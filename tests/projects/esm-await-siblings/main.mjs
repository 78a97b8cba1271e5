import './slow.mjs';
import './quick.mjs';
import './plain.mjs';

console.log('main');
