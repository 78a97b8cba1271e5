import './theme.css';
import limits from 'limits';

setTimeout(() => console.log('@idle'), 0);
console.log('@limits', limits.readable);
