const async = require('async');

const after = (ms, value) => (done) =>
  setTimeout(() => {
    console.log('finished', value);
    done(null, value);
  }, ms);

async.waterfall(
  [
    (next) => async.parallel([after(60, 'slow'), after(0, 'quick')], next),
    (results, next) => {
      console.log('parallel', results.join());
      async.series([after(60, 'first'), after(0, 'second')], next);
    },
    async (results) => {
      console.log('series', results.join());
      throw new Error('stop here');
    },
    () => console.log('skipped'),
  ],
  (error) => console.log('waterfall', error.message),
);
console.log('started');
