[1, 2, 3, 4, 5].sort((a, b) => {
  console.log('@compared');
  return a - b;
});
console.log('@sorted');
