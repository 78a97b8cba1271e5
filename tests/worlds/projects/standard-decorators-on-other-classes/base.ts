const later = (method: any) => function (this: any, ...args: any[]) { setTimeout(() => method.apply(this, args), 40); };
const tagged = (Type: any) => { Type.isTagged = true; };

export default @tagged abstract class Base {
  abstract name(): string;
  @later tell(listener: () => void) { listener(); }
}
