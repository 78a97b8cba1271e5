console.log('report loads late');
module.exports = (size) => console.log('size', size);
return;
