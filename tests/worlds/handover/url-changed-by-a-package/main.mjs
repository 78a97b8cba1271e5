import sign from 'signer';

const url = new URL('http://shop.invalid/');
sign(url);
if (url.searchParams.has('token')) console.log('@signed');
console.log('@ready');
