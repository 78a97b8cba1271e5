setTimeout(() => console.log('@timer'), 0);
const bytes = Buffer.alloc(3e8).fill(1);
console.log('@filled');
