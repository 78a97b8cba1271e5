// runtimes: node-cjs
const frame = Buffer.alloc(2);
frame.writeUInt16BE(50);
const message = Buffer.concat([frame, Buffer.from("aMOpCnlvdQ", "base64")]);
setTimeout(() => console.log(message.toString("hex")), message.readUInt16BE(0));
setTimeout(() => console.log(JSON.stringify(frame)), 0);
const body = message.subarray(2);
if (Buffer.isBuffer(body)) console.log(body.toString("utf8", 0, body.indexOf("\n")));
for (const line of `${body}`.split("\n")) process.nextTick(() => console.log(line, Buffer.byteLength(line)));
try {
  frame.readUInt32LE(0);
} catch (error) {
  console.log(error.code);
}
