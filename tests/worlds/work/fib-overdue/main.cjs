const fib = n => n < 2 ? n : fib(n - 1) + fib(n - 2);
setTimeout(() => console.log('@early-timer'), 40);
console.log('@computing');
const result = fib(Number(process.env.N || 37));
setTimeout(() => console.log('@late-timer'), 5);
console.log('@result', result);
