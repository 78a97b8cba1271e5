module.exports = { load: async () => {}, isBeta: () => !!process.env.BETA };
