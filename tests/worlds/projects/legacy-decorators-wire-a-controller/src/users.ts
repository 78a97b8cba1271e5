function Controller(prefix: string) {
  return (value: Function) => {
    console.log('@controller', prefix, value.name);
  };
}

function Audited(value: object, context: string, slot: PropertyDescriptor) {
  console.log('@wrapping', context);
  const original = slot.value;
  slot.value = async function (...args: unknown[]) {
    const result = await original.apply(this, args);
    console.log('@audited', context);
    return result;
  };
}

function Param(name: string) {
  return (_target: object, _key: string, index: number) => console.log('@param', name, index);
}

@Controller('/users')
class UsersController {
  @Audited
  remove(@Param('id') id: string) {
    console.log('@removing', id);
    return id;
  }
}

Promise.resolve(new UsersController().remove('7')).then(() => console.log('@replied'));
console.log('@booted');
