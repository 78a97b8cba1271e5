export const transport = {
  send: (message) => new Promise((resolve) => setTimeout(resolve, 400, { id: 'real', message })),
};

export async function welcome(address) {
  const { id } = await transport.send({ to: address, subject: 'Welcome' });
  return id;
}
