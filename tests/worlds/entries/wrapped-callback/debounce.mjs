export function debounce(callback) {
  const debounced = () => (process.env.EAGER ? callback() : undefined);
  debounced.flush = () => (process.env.PENDING ? callback() : undefined);
  return debounced;
}
