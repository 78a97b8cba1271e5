exports.send = () => {
  const error = Object.assign(new Error('gateway refused'), { retryable: Boolean(process.env.RETRYABLE) });
  if (process.env.SMS === 'throws') throw error;
  if (process.env.SMS === 'rejects') return Promise.reject(error);
  if (process.env.SMS === 'rejects-late') return new Promise((resolve, reject) => setTimeout(reject, 20, error));
  if (process.env.SMS === 'cached') return undefined;
  return new Promise((resolve) => setTimeout(resolve, 20));
};
