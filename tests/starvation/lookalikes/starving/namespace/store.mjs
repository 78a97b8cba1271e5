const data = new Map();
export async function read(k) { return data.get(k); }
