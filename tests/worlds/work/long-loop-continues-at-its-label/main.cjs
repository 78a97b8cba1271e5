setTimeout(() => console.log('@timer'), 0);
let count = 0;
outer: for (let n = 0; n < 3e7; n++) {
  for (let divisor = 2; divisor < 5; divisor++) if (n % divisor === 0) continue outer;
  count++;
}
console.log('@counted', count);
