export function check(user) {
  if (user.isAdmin) return;
  if (!user.name) {
    console.warn('@no-name');
    console.warn('@user', user);
    return;
  }
}
