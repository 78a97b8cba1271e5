import * as main from './main.mjs';

if (process.argv[3]) {
  main.config.debug = true;
  main.plugins.push('minify', 'banner');
}
console.log('@@');
main[process.argv[2]]();
