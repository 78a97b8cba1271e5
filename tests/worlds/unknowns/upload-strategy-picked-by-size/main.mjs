import { sizeOf } from './assets.mjs';

const PART_LIMIT = 5 * 1024 * 1024;

const single = {
  async send() {
    console.log('@put-object');
  },
};
const multipart = {
  async send() {
    console.log('@upload-opened');
    await new Promise((resolve) => setTimeout(resolve, 50));
    console.log('@parts-joined');
  },
};

console.log('@measuring');
const uploader = sizeOf('intro.mp4') > PART_LIMIT ? multipart : single;
uploader.send().then(() => console.log('@uploaded'));
console.log('@queued');
