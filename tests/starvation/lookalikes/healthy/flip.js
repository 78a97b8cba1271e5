let odd = false; function go() { ((odd = !odd) ? queueMicrotask : setImmediate)(go); }
