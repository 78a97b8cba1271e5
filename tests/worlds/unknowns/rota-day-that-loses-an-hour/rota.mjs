const HOUR = 60 * 60 * 1000;

function hoursInDay(year, month, day) {
  return (new Date(year, month, day + 1) - new Date(year, month, day)) / HOUR;
}

const shiftDay = new Date(2025, 2, 30, 12);
if (shiftDay.getDay() === 0) console.log('@sunday-rate');

queueMicrotask(() => console.log('@rota-saved'));

const hours = hoursInDay(2025, 2, 30);
if (hours !== 24) {
  console.warn('@clocks-change', hours);
}
console.log('@shifts-planned', Math.ceil(hours / 8));
