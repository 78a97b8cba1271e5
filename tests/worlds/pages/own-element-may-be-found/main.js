const badge = document.createElement('span');
badge.className = 'badge';
document.querySelector('.list').append(badge);
document.querySelector('.list .badge').addEventListener('ping', () => console.log('@heard'));
badge.dispatchEvent(new Event('ping'));
console.log('@sent');
