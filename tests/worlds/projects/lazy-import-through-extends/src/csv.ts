export const toCsv = (rows: number[][]): string => rows.map((row) => row.join(',')).join(';');
