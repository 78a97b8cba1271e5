const debounce = require('lodash/debounce');

const search = debounce((text) => console.log('search', text), 150);
const type = (text) => {
  console.log('typed', text);
  search(text);
};

type('l');
setTimeout(type, 60, 'lo');
setTimeout(type, 120, 'loo');
setTimeout(() => console.log('still waiting'), 200);
setTimeout(() => {
  type('loop');
  search.flush();
  type('loops');
  search.cancel();
}, 400);
