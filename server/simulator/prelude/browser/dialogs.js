// Dialogs block the page until the user answers, so nothing runs meanwhile.

const { unknownData } = require("./unknowns.js");

module.exports = {
  alert() {},
  confirm: () => unknownData("confirm()", true),
  prompt: () => unknownData("prompt()", true),
};
