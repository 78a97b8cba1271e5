setTimeout(() => console.log('@timer'), 0);
const rows = Array.from({ length: 400000 }, (_, id) => ({ id, score: (id * 7919) % 10007 }));
rows.sort((a, b) => b.score - a.score);
console.log('@sorted');
