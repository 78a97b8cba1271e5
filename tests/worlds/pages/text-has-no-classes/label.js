const label = document.querySelector('.label');
const style = () => console.log('@styled');
if (label.lastChild.classList) style();
else queueMicrotask(style);
console.log('@read');
