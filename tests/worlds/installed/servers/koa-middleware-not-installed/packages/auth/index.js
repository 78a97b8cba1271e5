module.exports = () => (ctx, next) => ((ctx.state.user = process.env.USER), next());
