function compile(pattern) {
  try {
    return new RegExp(pattern, 'i');
  } catch (error) {
    console.warn('@bad-pattern', error.message);
    return null;
  }
}

console.log('@compiling');
const matcher = compile(process.argv[2] ?? '.');
if (matcher) setImmediate(() => console.log('@regexp-search'));
else process.nextTick(() => console.log('@literal-search'));
console.log('@search-queued');
