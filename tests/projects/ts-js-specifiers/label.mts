export const label: string = 'export';
