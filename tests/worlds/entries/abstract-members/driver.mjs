import { Repository } from './main.mts';

class Table extends Repository {
  name = process.argv[3] ?? '';
  load() {}
}

console.log('@@');
new Table()[process.argv[2]]();
