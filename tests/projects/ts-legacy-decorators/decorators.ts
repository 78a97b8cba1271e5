export const service = (name: string) => (target: Function) => console.log('class', name, target.name);
export const field = (_: object, key: string) => console.log('field', key);
export const inject = (_: object, key: string, index: number) => console.log('parameter', key, index);

export function traced(label: string) {
  console.log('evaluated', label);
  return (_: object, key: string, descriptor: PropertyDescriptor) => {
    console.log('applied', label, key);
    const original = descriptor.value;
    descriptor.value = async function (...args: unknown[]) {
      console.log('enter', label);
      const result = await original.apply(this, args);
      console.log('leave', label);
      return result;
    };
  };
}
