export function dedupe(request, windowMs = 100) {
  const recent = new Map();
  return (url) => {
    let response = recent.get(url);
    if (!response) {
      response = request(url);
      recent.set(url, response);
      const forget = () => setTimeout(() => recent.delete(url), windowMs);
      response.then(forget, forget);
    }
    return response;
  };
}
