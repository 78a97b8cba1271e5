type Component = (props: object) => string;

export const Fragment = ({ children }: { children?: string }) => children;

export function h(tag: string | Component, props: object | null, ...rest: unknown[]): string {
  const children = rest.flat().join('');
  return typeof tag === 'string' ? `<${tag}>${children}</${tag}>` : tag({ ...props, children });
}
