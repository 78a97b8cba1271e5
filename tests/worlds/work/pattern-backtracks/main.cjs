setTimeout(() => console.log('@timer'), 0);
const isValid = /^(a+)+$/.test('a'.repeat(27) + '!');
console.log('@tested', isValid);
