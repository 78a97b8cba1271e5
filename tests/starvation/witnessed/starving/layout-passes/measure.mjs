export function measure(box) {
  const content = box.children.reduce((sum, child) => sum + measure(child), 0);
  return Math.max(box.width, box.minWidth ?? 0, content);
}
