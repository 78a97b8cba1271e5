import { spawn } from 'node:child_process';

const indexer = spawn('sleep', ['0.5'], { stdio: 'ignore' });
indexer.once('exit', (code) => console.log('@indexer-exited', code));

if (!process.argv.includes('--wait')) {
  indexer.unref();
  console.log('@left-in-background');
}

process.once('beforeExit', () => console.log('@launcher-idle'));
console.log('@launched');
