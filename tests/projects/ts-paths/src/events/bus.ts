import { topic } from '@/config/settings';

console.log('bus loads');
export async function publish(event: string): Promise<void> {
  queueMicrotask(() => console.log(topic, event));
}
