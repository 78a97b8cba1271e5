interface Column { min: number; width: number }

const MAX_PASSES = 25;

export class SheetLayout {
  columns: Column[] = [];
  available: number;
  private queued = false;
  private passes = 0;

  constructor(available: number) {
    this.available = available;
  }

  addColumn(width: number, min = 40): void {
    this.columns.push({ width, min });
    this.passes = 0;
    this.invalidate();
  }

  private invalidate(): void {
    if (this.queued) return;
    this.queued = true;
    void Promise.resolve().then(() => this.reflow());
  }

  private reflow(): void {
    this.queued = false;
    if (++this.passes > MAX_PASSES) return;
    const scale = Math.min(1, this.available / this.total());
    for (const column of this.columns) {
      column.width = Math.max(column.min, Math.floor(column.width * scale));
    }
    if (this.total() > this.available) this.invalidate();
  }

  total(): number {
    return this.columns.reduce((sum, column) => sum + column.width, 0);
  }
}
