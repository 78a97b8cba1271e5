document.querySelector('p').innerHTML += ' back';
console.log('@greeted');

if (document.querySelector('input').checked) console.log('@remembered');
console.log('@ready');
