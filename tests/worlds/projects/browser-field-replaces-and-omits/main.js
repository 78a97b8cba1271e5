import defer from 'tiny';

defer(() => console.log('@deferred'));
queueMicrotask(() => console.log('@job'));
console.log('@sync');
