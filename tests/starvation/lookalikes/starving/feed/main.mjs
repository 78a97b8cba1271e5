import quotes from './feed.mjs';
export async function show(el) {
  for await (const q of quotes()) el.text = q;
}
