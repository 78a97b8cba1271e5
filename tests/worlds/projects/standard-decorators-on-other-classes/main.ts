import Base from './base.js';

function bound(method: any, context: any) {
  context.addInitializer(function (this: any) { this[context.name] = method.bind(this); });
}

const Button = class extends Base {
  label = 'ok';
  name() { return this.label; }
  @bound click() { if (this.label === 'ok') console.log('@clicked'); }
};

const button = new Button();
button.tell(() => console.log('@told'));
queueMicrotask(button.click);
if ((Base as any).isTagged) console.log('@tagged');
