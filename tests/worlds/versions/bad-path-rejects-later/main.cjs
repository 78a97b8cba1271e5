require('node:fs/promises').readFile(undefined).catch(() => console.log('@refused'));
Promise.resolve().then(() => console.log('@job'));
