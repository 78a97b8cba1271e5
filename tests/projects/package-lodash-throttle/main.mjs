import _ from 'lodash';

const report = _.throttle((offset) => console.log('report', offset), 200);
const scroll = (offset) => {
  console.log('scroll', offset);
  report(offset);
};

scroll(0);
setTimeout(scroll, 50, 10);
setTimeout(scroll, 100, 20);
setTimeout(() => console.log('quiet'), 300);
_.defer(() => console.log('deferred'));
