class UnitOfWork {
  constructor(table) {
    this.table = table;
    this.changed = new Set();
    this.commitPending = false;
  }

  track(row) {
    const entity = new Proxy(row, {
      set: (target, key, value) => {
        target[key] = value;
        this.markChanged(entity);
        return true;
      },
    });
    return entity;
  }

  markChanged(entity) {
    this.changed.add(entity);
    if (this.commitPending) return;
    this.commitPending = true;
    process.nextTick(() => this.commit());
  }

  commit() {
    const entities = Array.from(this.changed);
    this.changed.clear();
    this.commitPending = false;
    for (const entity of entities) {
      entity.version = (entity.version || 0) + 1;
      this.table.set(entity.id, { ...entity });
    }
  }
}

module.exports = UnitOfWork;
