import { publish } from '@/events/bus';
import { topic } from 'settings';

publish('created').then(() => console.log('delivered to', topic));
console.log('main');
