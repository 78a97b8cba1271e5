// runtimes: browser
document.body.onload = () => console.log('handler');
document.body.addEventListener('load', () => console.log('listener'));
console.log('script');
