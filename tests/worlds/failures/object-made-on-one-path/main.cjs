let config;
if (process.env.CONFIGURED) config = { port: 8080 };

setTimeout(() => console.log('@serving'), 0);
console.log('@starting');
const { port } = config;
console.log('@port', port);
