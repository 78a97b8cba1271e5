class Stage { constructor(next) { this.next = next; } flush() { queueMicrotask(() => this.next?.flush()); } }
function go() { new Stage(new Stage(new Stage())).flush(); }
