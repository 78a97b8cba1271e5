import './early.mjs';
export default function () {
  console.log('called');
}
console.log('main');
