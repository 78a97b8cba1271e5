class Base { set size(value: number) { console.log('@setter', value); } }
class Box extends Base { size = 1; }

new Box();
console.log('@made');
