function connect() {}

console.log('@connecting');
conect();
console.log('@connected');
