const wanted = process.env.SKIP ? -1 : 19999999;
let found = false;
new Array(2e7).fill(0).forEach((_, index) => { if (index === wanted) found = true; });
if (found) console.log('@found');
console.log('@end');
