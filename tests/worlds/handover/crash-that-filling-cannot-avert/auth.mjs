export function signIn(request) {
  request.user = { name: 'Ada' };
}
