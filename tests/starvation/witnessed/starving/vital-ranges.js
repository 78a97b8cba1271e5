const RANGES = new Map([
  ['pulse', { low: 50, high: 120 }],
  ['spo2', { low: 92, high: 100 }],
  ['resp', { low: 10, high: 24 }],
]);

class VitalsBoard {
  constructor(table) {
    this.table = table;
    this.observer = new MutationObserver(() => this.review());
  }

  attach() {
    this.observer.observe(this.table, { childList: true, subtree: true });
  }

  review() {
    for (const cell of this.table.querySelectorAll('[data-vital]')) {
      const range = RANGES.get(cell.dataset.vital);
      if (!range) continue;
      const value = parseFloat(cell.firstChild?.nodeValue);
      cell.querySelector('.trend')?.remove();
      if (value > range.high) this.flag(cell, 'high');
      else if (value < range.low) this.flag(cell, 'low');
    }
  }

  flag(cell, direction) {
    const mark = document.createElement('abbr');
    mark.className = 'trend';
    mark.title = direction;
    mark.textContent = direction === 'high' ? '▲' : '▼';
    cell.append(mark);
  }

  setReading(bed, vital, value) {
    const cell = this.table.querySelector(`[data-bed="${bed}"] [data-vital="${vital}"]`);
    if (cell) cell.textContent = String(value);
  }
}
