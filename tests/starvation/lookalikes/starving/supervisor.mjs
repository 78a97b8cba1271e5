let beats = 0;
const check = async () => { beats++; };
export const supervise = async () => {
  try { await check(); } finally { void supervise(); }
};
