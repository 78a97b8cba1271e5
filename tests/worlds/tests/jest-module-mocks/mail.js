exports.send = () => 'real';
