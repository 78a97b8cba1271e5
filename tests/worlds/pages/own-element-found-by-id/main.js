const badge = document.createElement('span');
badge.id = 'badge';
document.querySelector('.list').append(badge);
document.getElementById('badge').addEventListener('ping', () => console.log('@heard'));
badge.dispatchEvent(new Event('ping'));
console.log('@sent');
