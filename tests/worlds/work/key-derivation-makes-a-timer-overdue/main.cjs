const { pbkdf2Sync } = require('node:crypto');

setTimeout(() => console.log('@earlier'), 20);
pbkdf2Sync('password', 'salt', 5e5, 64, 'sha512');
setTimeout(() => console.log('@later'), 0);
