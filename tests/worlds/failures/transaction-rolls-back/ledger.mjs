const step = (name) => () => {
  const fails = process.env.FAIL === name;
  if (fails && process.env.AT_ONCE) throw new Error('not connected');
  return new Promise((resolve, reject) => setTimeout(() => (fails ? reject(new Error('deadlock')) : resolve()), 5));
};

export const ledger = { debit: step('debit'), credit: step('credit'), commit: step('commit') };
