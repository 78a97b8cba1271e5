export function startHeartbeat(ping, every) {
  const timer = setInterval(ping, every);
  return () => clearInterval(timer);
}
