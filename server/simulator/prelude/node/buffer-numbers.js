// The methods of `Buffer` that read, write and swap numbers.

const { coded } = require("./errors.js");

/** @type {Record<string, (this: Uint8Array, ...args: any[]) => unknown>} */
const methods = {};

/** @param {Uint8Array} bytes @param {number} at @param {number} size */
function viewOf(bytes, at, size) {
  if (Number.isInteger(at) && at >= 0 && at + size <= bytes.length)
    return new DataView(bytes.buffer, bytes.byteOffset + at, size);
  if (bytes.length < size)
    throw coded("ERR_BUFFER_OUT_OF_BOUNDS", "Attempt to access memory outside buffer bounds", RangeError);
  throw coded("ERR_OUT_OF_RANGE", 'The value of "offset" is out of range.', RangeError);
}

/** @param {string} name @param {boolean} isLittle @param {number} [fixedSize] */
function defineInteger(name, isLittle, fixedSize) {
  const wrap = name.includes("UInt") ? BigInt.asUintN : BigInt.asIntN;
  for (const alias of [name, name.replace("UInt", "Uint")]) {
    methods[`read${alias}`] = function (at = 0, givenSize) {
      const size = fixedSize ?? givenSize,
        view = viewOf(this, at, size);
      let value = 0n;
      for (let index = 0; index < size; index++)
        value = (value << 8n) | BigInt(view.getUint8(isLittle ? size - 1 - index : index));
      return size === 8 ? wrap(64, value) : Number(wrap(size * 8, value));
    };
    methods[`write${alias}`] = function (number, at = 0, givenSize) {
      const size = fixedSize ?? givenSize,
        view = viewOf(this, at, size);
      let value = size === 8 ? number : BigInt(Math.trunc(number) || 0);
      if (wrap(size * 8, value) !== value)
        throw coded("ERR_OUT_OF_RANGE", 'The value of "value" is out of range.', RangeError);
      for (let index = 0; index < size; index++, value >>= 8n)
        view.setUint8(isLittle ? index : size - 1 - index, Number(value & 255n));
      return at + size;
    };
  }
}

for (const type of ["Int", "UInt"]) defineInteger(`${type}8`, true, 1);
for (const order of ["LE", "BE"]) {
  const isLittle = order === "LE";
  for (const type of ["Int", "UInt"]) {
    defineInteger(`${type}${order}`, isLittle);
    defineInteger(`${type}16${order}`, isLittle, 2);
    defineInteger(`${type}32${order}`, isLittle, 4);
    defineInteger(`Big${type}64${order}`, isLittle, 8);
  }
  for (const [name, type, size] of /** @type {const} */ ([
    ["Float", "Float32", 4],
    ["Double", "Float64", 8],
  ])) {
    methods[`read${name}${order}`] = function (at = 0) {
      return viewOf(this, at, size)[`get${type}`](0, isLittle);
    };
    methods[`write${name}${order}`] = function (value, at = 0) {
      viewOf(this, at, size)[`set${type}`](0, value, isLittle);
      return at + size;
    };
  }
}
for (const size of [2, 4, 8]) {
  methods[`swap${size * 8}`] = function () {
    if (this.length % size !== 0)
      throw coded("ERR_INVALID_BUFFER_SIZE", `Buffer size must be a multiple of ${size * 8}-bits`, RangeError);
    for (let at = 0; at < this.length; at += size) this.subarray(at, at + size).reverse();
    return this;
  };
}

module.exports = methods;
