// How many columns of a terminal a text takes.

const PLAIN = /^[ -~]*$/;
// oxlint-disable-next-line no-control-regex -- a colour begins with the escape character
const UNSEEN = /\x1b\[[\d;]*[A-Za-z]|(?!\xad)[\p{Cc}\p{Cf}\p{Me}\p{Mn}]/gu;
/** The engine knows no East Asian widths, so these are the blocks that are wide for the most part. */
const WIDE =
  /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\u303e\u3041-\u4dbf\u4e00-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/gu;

/** @param {string} text */
function widthOf(text) {
  if (PLAIN.test(text)) return text.length;
  const seen = text.normalize().replace(UNSEEN, "");
  return [...seen].length + (seen.match(WIDE)?.length ?? 0);
}

/** The spaces that fill `text` up to `width`. @param {string} text @param {number} width */
const padding = (text, width) => " ".repeat(width - widthOf(text));

module.exports = { padding, widthOf };
