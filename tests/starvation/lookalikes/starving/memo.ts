import { readFile } from 'node:fs/promises';
let pending: Promise<string> | undefined;
const config = () => (pending ??= readFile(import.meta.filename, 'utf8'));
export async function refresh(app: { config?: string }) {
  for (;;) app.config = await config();
}
