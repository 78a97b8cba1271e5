// The errors that the platform's APIs throw.

const differences = require("./differences.js");

/**
 * An error with a `code`, where the runtime gives one.
 * @param {string} code
 * @param {string} message
 * @param {ErrorConstructor} [Kind]
 * @returns {Error & { code?: string }}
 */
const coded = (code, message, Kind = Error) => Object.assign(new Kind(message), differences.hasErrorCodes && { code });

module.exports = { coded };
