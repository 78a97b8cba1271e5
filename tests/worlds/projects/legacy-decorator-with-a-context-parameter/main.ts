function deferred(target: object, context: string, descriptor: PropertyDescriptor) {
  const { value } = descriptor;
  descriptor.value = () => Promise.resolve().then(value);
}

export class Editor {
  @deferred
  save() { console.log('@saved'); }
}

new Editor().save();
process.nextTick(() => console.log('@tick'));
console.log('@typing');
