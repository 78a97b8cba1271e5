exports.start = () => process.env.BUSY && setTimeout(() => {}, 400);
