// runtimes: browser
const post = new XMLHttpRequest();
post.upload.onloadstart = () => console.log('upload starts');
post.upload.onload = () => console.log('uploaded');
post.onreadystatechange = () => console.log('state', post.readyState);
post.onload = () => {
  if (post.status === 200) console.log('loaded');
  const get = new XMLHttpRequest();
  for (const type of ['readystatechange', 'abort', 'load', 'loadend']) {
    get.addEventListener(type, () => console.log(type, get.readyState));
  }
  get.open('GET', '/b');
  get.send();
  get.abort();
  console.log('aborted', get.readyState);
};
post.open('POST', '/a');
post.send('body');
// open: the status may be another
