import { readFile } from 'node:fs/promises';

async function loadTemplate(name) {
  try {
    const text = await Promise.any([readFile(`theme/${name}`, 'utf8'), readFile(`shared/${name}`, 'utf8')]);
    console.log('@template-found');
    return text;
  } catch (error) {
    console.warn('@no-template', error.errors.length);
    console.log('@using-plain-text');
    return '{{body}}';
  }
}

const template = loadTemplate('welcome.txt');
console.log('@composing');
await template;
console.log('@mail-queued');
