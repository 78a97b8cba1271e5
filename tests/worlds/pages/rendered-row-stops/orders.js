const table = document.getElementById('orders');
const orders = [{ id: 1042, item: 'Desk lamp' }];

table.innerHTML = orders.map(({ id, item }) => `<tr><td>${id}<td>${item}<td><button class="cancel">Cancel</button>`).join('');
if (table.querySelector('tbody td + td + td')) console.log('@rendered');

const cancel = table.querySelector('.cancel');
cancel.onclick = () => {
  Promise.resolve().then(() => console.log('@audited'));
  console.log('@pressed');
};
cancel.addEventListener(
  'click',
  (event) => {
    event.stopImmediatePropagation();
    cancel.textContent = 'Really cancel?';
    setTimeout(() => console.log('@hint-shown'), 80);
    console.log('@asked-to-confirm');
  },
  { once: true },
);
table.querySelector('tbody').addEventListener('click', () => console.log('@row-selected'), true);

document.addEventListener('DOMContentLoaded', () => console.log('@interactive'));
console.log('@wired');
