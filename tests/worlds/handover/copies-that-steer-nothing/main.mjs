import { items, props } from './input.mjs';

console.log('@start');

const { id, ...rest } = props;
const others = (({ id, ...others }) => others)(props);
const merged = Object.assign({ open: false }, props);
console.log('@objects', id, rest, others, merged);

const [, second, ...tail] = items;
const joined = ['first'].concat(items);
const flat = [items].flat();
const repeated = [1, 2].flatMap(() => items);
console.log('@lists', second, tail, joined, flat, repeated);

const unique = new Set(items);
const pair = new Set([props.id, props.open]);
console.log('@sets', unique, pair);
