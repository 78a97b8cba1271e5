function createTicker(name: string): () => void {
  let count = 0;
  return () => console.log(name, ++count);
}

export = createTicker;
