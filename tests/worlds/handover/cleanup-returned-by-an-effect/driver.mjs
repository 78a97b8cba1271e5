import { unmount } from 'react';
import { useUser } from './main.mjs';

console.log('@@');
useUser(1);
if (process.argv[2]) unmount();
