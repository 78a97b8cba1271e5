setTimeout(() => console.log('@timer'), 0);
let product = 1n;
for (let n = 1n; n < 80000n; n++) product *= n;
console.log('@multiplied');
