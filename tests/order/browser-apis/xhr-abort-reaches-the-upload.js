// runtimes: browser
const x = new XMLHttpRequest();
x.upload.onabort = () => console.log('upload abort');
x.upload.onloadend = () => console.log('upload loadend');
x.onabort = () => console.log('abort');
x.open('POST', '/a'); x.send('body'); x.abort();
