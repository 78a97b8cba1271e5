const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

afterEach(() => {
  jest.restoreAllMocks();
});
test('takes no task', async () => {
  jest.spyOn(globalThis, 'fetch').mockResolvedValue({ ok: true, json: async () => ({ id: 1 }) });
  jest.spyOn(Math, 'random').mockReturnValue(0.9);
  jest.spyOn(Date, 'now').mockReturnValue(5);
  const timer = sleep(0).then(() => console.log('@timer'));
  const body = await (await fetch('/user')).json();
  if (body.id === 1 && Math.random() > 0.5 && Date.now() === 5) console.log('@loaded');
  await timer;
});
