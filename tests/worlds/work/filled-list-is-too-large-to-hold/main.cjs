setTimeout(() => console.log('@timer'), 0);
let total = 0;
for (const item of new Array(3e7).fill(1)) total += item;
Promise.resolve().then(() => console.log('@job'));
console.log('@summed');
