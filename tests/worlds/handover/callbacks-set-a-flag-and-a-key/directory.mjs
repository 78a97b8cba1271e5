export const users = [{ id: process.env.USER_ID ?? 'guest' }];

export function onReady(listener) {
  if (process.env.READY) listener();
}
