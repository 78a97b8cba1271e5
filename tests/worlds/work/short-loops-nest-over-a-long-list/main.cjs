setTimeout(() => console.log('@timer'), 0);
const weights = new Array(2000).fill(1);
let sum = 0;
for (let i = 0; i < 450; i++) for (let j = 0; j < 450; j++) for (let k = 0; k < 450; k++) sum += weights[k];
console.log('@summed', sum);
