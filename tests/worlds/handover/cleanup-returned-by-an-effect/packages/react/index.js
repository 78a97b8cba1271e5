let cleanup;

export function useEffect(effect) {
  cleanup = effect();
}

export function unmount() {
  cleanup();
}
