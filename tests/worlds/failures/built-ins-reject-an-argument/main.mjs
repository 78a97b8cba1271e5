import path from 'node:path';

export function list(value) {
  try {
    Object.keys(value);
  } catch {
    console.log('@no-object');
  }
  console.log('@listed');
}

export function decode(value) {
  try {
    Buffer.from(value, 'base64');
  } catch {
    console.log('@no-text');
  }
  console.log('@decoded');
}

export function locate(value) {
  try {
    path.join('a', value);
  } catch {
    console.log('@no-path');
  }
  console.log('@located');
}
