setTimeout(() => console.log('@reminder'), process.env.DELAY);
setTimeout(() => console.log('@autosave'), 100);
console.log('@scheduled');
