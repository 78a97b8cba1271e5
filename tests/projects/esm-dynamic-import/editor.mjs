console.log('editor loads');
await new Promise((resolve) => setTimeout(resolve, 10));
console.log('editor is ready');
export const name = 'editor';
