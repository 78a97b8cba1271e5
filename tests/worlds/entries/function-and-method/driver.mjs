import { Store, save } from './main.mts';

console.log('@@');
if (process.argv[2] === 'save') save({ name: 'Ada' });
else new Store({ get: async () => 'row' }).load();
