// runtimes: browser
document.addEventListener('load', () => console.log('never'));
setTimeout(() => console.log('timer'));
