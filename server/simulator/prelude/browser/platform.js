// The globals of a real browser window.

module.exports = new Set(["document", "navigator", "location"]);
