export function computed(compute) {
  let cached;
  return {
    get value() {
      return (cached ??= compute());
    },
  };
}
