let started = false;

export function start() {
  console.log('@asked');
  if (!started) console.log('@starting');
  started = true;
  console.log('@running');
}
