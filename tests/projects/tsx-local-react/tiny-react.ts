type Element = { type: string | ((props: object) => Element); props: object; children: string[] };

const createElement = (type: Element['type'], props: object, ...children: string[]) => ({ type, props, children });

async function render({ type, props, children }: Element): Promise<void> {
  await null;
  if (typeof type === 'string') console.log('commit', type, children.join(''));
  else await render(type(props));
}

export default { createElement, render };
