document.querySelector('#card').addEventListener('click', () => console.log('@card'));
document.querySelector('#close').addEventListener('click', () => console.log('@close'));
