type Pool = { size: number };

let pool: Pool | undefined;

export function usePool(existing: Pool): void {
  pool = existing;
}

export async function query(sql: string): Promise<string[]> {
  console.log('@query', sql);
  if (!pool) {
    console.log('@opening-pool');
    await new Promise((resolve) => setTimeout(resolve, 10));
    pool = { size: 4 };
  }
  console.log('@rows');
  return [];
}
