const basket = await (await fetch('/basket.json')).json();

console.log('@items', basket.items.length);
if (basket.ok) console.log('@in-stock');
console.log('@drawn');
