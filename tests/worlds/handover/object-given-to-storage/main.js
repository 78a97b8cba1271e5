const basket = { items: 0 };

console.log('@storing');
localStorage.setItem('basket', basket);
if (basket.items) console.log('@basket-changed');
console.log('@stored');
