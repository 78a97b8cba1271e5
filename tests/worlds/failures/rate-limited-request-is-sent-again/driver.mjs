import { spawn } from 'node:child_process';
import { createServer } from 'node:http';

const answers = process.argv.slice(2);
const server = createServer((request, response) => {
  const answer = answers.shift();
  if (answer === 'drop') return request.socket.destroy();
  response.writeHead(Number(answer), { connection: 'close' }).end();
});

server.listen(0, '127.0.0.1', () => {
  const env = { ...process.env, API_PORT: server.address().port };
  spawn(process.execPath, ['main.mjs'], { env, stdio: 'inherit' }).on('exit', (code) => process.exit(code ?? 1));
});
