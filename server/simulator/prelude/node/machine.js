// `node:os` and `node:tty`.

const { fact, withFacts } = require("./environment.js");
const { lazily, unmodelled } = require("./members.js");

const TEXT = { type: "string", exists: true };

function os() {
  const members = {
    endianness: () => "LE",
    platform: () => Reflect.get(require("./process-members.js"), "platform"),
    type: fact("os.type()", "Linux", TEXT),
  };
  return unmodelled(
    withFacts(members, { EOL: fact("os.EOL", "\n", TEXT) }),
    "os",
    `arch availableParallelism constants cpus devNull freemem getPriority homedir hostname loadavg machine
    networkInterfaces release setPriority tmpdir totalmem uptime userInfo version`,
    { isData: true, exists: true },
  );
}

function tty() {
  const members = { isatty: fact("tty.isatty()", false, { type: "boolean" }) };
  // Packages test for these, and ask a stream's prototype about colours.
  const streamType = () =>
    Object.assign(function () {}, { prototype: { hasColors: () => false, getColorDepth: () => 1 } });
  return unmodelled(lazily(members, { WriteStream: streamType }), "tty", "ReadStream");
}

module.exports = { os, tty };
