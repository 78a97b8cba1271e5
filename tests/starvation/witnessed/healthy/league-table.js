class LeagueTable {
  constructor(table) {
    this.body = table.tBodies[0];
    this.observer = new MutationObserver(this.onRowsChanged.bind(this));
    this.watch();
  }

  watch() {
    this.observer.observe(this.body, { childList: true });
  }

  onRowsChanged() {
    if (this.body.rows.length < 2) return;
    this.observer.disconnect();
    this.sortRows();
    this.watch();
  }

  sortRows() {
    const rows = [...this.body.rows];
    rows.sort((a, b) => Number(b.dataset.points) - Number(a.dataset.points));
    for (const row of rows) this.body.appendChild(row);
  }

  addTeam(name, points) {
    const row = this.body.insertRow();
    row.dataset.points = points;
    row.insertCell().textContent = name;
    row.insertCell().textContent = points;
  }

  destroy() {
    this.observer.disconnect();
  }
}
