console.log('slow starts');
await new Promise((resolve) => setTimeout(resolve, 50));
console.log('slow ends');
queueMicrotask(() => console.log('microtask of slow'));
