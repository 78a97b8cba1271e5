const limits = JSON.parse(process.env.LIMITS);
console.log('@limits', limits);

let theme = {};
try {
  theme = JSON.parse(process.env.THEME);
} catch {}
console.log('@theme', theme);
