const { STATUS = '200', BODY = '[4, 9]' } = process.env;

globalThis.fetch = async () => {
  await new Promise((resolve) => setTimeout(resolve, 20));
  if (STATUS === 'offline') throw new TypeError('fetch failed');
  return new Response(STATUS === '304' ? null : BODY, { status: Number(STATUS) });
};
