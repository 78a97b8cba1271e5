module.exports = async (app) => app.addHook('onRequest', async (request) => void (request.user = process.env.USER));
module.exports[Symbol.for('skip-override')] = true;
