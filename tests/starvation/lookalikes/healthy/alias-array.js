const todo = [1, 2, 3], take = todo.shift.bind(todo);
async function go() { while (todo.length) await take(); }
