const badge = document.createElement('span');
badge.className = 'badge';
badge.addEventListener('ping', () => console.log('@heard'));
document.querySelector('.list').after(badge);
document.querySelectorAll('.badge')[0].dispatchEvent(new Event('ping'));
console.log('@sent');
