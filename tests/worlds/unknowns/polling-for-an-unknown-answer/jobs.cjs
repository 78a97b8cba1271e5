exports.status = () => new Promise((resolve) => setTimeout(resolve, Number(process.env.TAKES)));
