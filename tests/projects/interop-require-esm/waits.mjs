console.log('waits loads');
await null;
