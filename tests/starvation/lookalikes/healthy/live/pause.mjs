export let pause = async () => {};
export function useTimers() { pause = () => new Promise((r) => setTimeout(r, 2)); }
