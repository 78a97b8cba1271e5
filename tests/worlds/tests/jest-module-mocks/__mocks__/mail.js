exports.send = () => 'manual';
