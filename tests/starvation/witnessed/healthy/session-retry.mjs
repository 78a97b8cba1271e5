async function send(request) {
  if (!request.token) throw new Error("signed out");
  return request.body;
}

export async function submit(request, isRetry = false) {
  try {
    return await send(request);
  } catch (error) {
    if (!isRetry) return submit(request, true);
    return error.message;
  }
}
