import './bootstrap.mjs';

console.log('@starting');
const views = `${APP_ROOT}/views`;
console.log('@views', views);

Promise.resolve().then(() => console.log('@templates-compiled', __filename));
setTimeout(() => console.log('@ready'), 40);
