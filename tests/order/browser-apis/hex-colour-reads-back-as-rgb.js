// runtimes: browser
const box = document.createElement('div');
box.style.color = '#0b3d91';
if (box.style.color !== '#0b3d91') console.log(box.style.color);
box.setAttribute('style', 'background-color: #fff');
if (box.style.backgroundColor === 'rgb(255, 255, 255)') console.log('white');
console.log('end');
