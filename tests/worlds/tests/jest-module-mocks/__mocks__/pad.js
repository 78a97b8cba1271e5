module.exports = () => 'manual';
