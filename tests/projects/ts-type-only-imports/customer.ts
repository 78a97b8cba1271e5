console.log('customer loads');
export type Customer = { name: string };
export async function greet({ name }: Customer): Promise<void> {
  await null;
  console.log('hello', name);
}
