import soon from 'dual';

Promise.resolve().then(() => console.log('@promise'));
soon(() => console.log('@soon'));
console.log('@sync');
