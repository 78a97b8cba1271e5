const MIN_DB = -60;
const MAX_DB = 12;

function readGain(fader) {
  return Math.min(MAX_DB, Math.max(MIN_DB, Number(fader.getAttribute('aria-valuenow'))));
}

function showGain(fader, db) {
  fader.setAttribute('aria-valuenow', db.toFixed(1));
  fader.style.setProperty('--travel', (db - MIN_DB) / (MAX_DB - MIN_DB));
}

class StereoPair {
  linked = false;

  constructor(left, right) {
    this.left = left;
    this.right = right;
    const options = { attributes: true, attributeFilter: ['aria-valuenow'] };
    this.leftWatch = new MutationObserver(() => {
      if (this.linked) showGain(this.right, readGain(this.left));
    });
    this.rightWatch = new MutationObserver(() => {
      if (this.linked) showGain(this.left, readGain(this.right));
    });
    this.leftWatch.observe(left, options);
    this.rightWatch.observe(right, options);
  }

  link() {
    this.linked = true;
  }

  unlink() {
    this.linked = false;
  }
}
