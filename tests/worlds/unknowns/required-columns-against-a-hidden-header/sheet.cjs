exports.readHeader = () => process.env.HEADER.split(',');
