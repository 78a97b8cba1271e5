console.log('invoice must not load');
export interface Invoice {
  total: number;
}
