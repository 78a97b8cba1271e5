const link = document.createElement('a');
link.href = 'next.html';
const follow = () => console.log('@followed');
if (link.href === 'next.html') follow();
else queueMicrotask(follow);
console.log('@made');
