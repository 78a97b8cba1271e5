const querystring = require('node:querystring');

const fields = querystring.parse('a=1&a=2&b=x+y%21&c');
if (fields.a.length === 2 && fields.b === 'x y!' && fields.c === '') console.log('@parsed');
if (querystring.stringify(fields) === 'a=1&a=2&b=x%20y!&c=') console.log('@written');
console.log('@done');
