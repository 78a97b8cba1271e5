// runtimes: browser node-cjs
const decoder = new TextDecoder();
for (const byte of new TextEncoder().encode("a€")) {
  const text = decoder.decode(Uint8Array.of(byte), { stream: true });
  if (text) console.log(text);
  else queueMicrotask(() => console.log("held", byte));
}
try {
  console.log(new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.of(255)));
} catch (error) {
  console.log(error.name);
}
