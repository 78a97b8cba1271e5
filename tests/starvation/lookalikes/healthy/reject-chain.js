const rows = [1, 2, 3];
const next = () => (rows.length ? Promise.resolve(rows.pop()) : Promise.reject('eof'));
const loop = () => next().then(loop);
const go = () => loop().catch(() => {});
