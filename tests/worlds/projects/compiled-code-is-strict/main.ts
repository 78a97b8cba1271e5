const limits: any = Object.freeze({ retries: 1 });
try {
  limits.retries = 2;
} catch {
  console.log('@refused');
}
console.log('@done');
