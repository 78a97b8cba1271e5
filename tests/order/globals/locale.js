// runtimes: browser node-cjs
const lines = [];
lines.push(`${new Date().toLocaleTimeString()} ${new Intl.NumberFormat("de").format(1234.5)}`);
lines.push((1234).toLocaleString());
setTimeout(() => console.log(lines.length));
for (const name of ["b", "C", "A", "a"].sort((a, b) => a.localeCompare(b))) {
  if (name < "a") console.log("capital", name);
  else console.log("small", name);
}
console.log(["v10", "v9"].sort(new Intl.Collator("en", { numeric: true }).compare).join());
