const cpu = async () => 1, mem = async () => 2;
export let latest;
export async function monitor() {
  do {
    latest = await Promise.all([cpu(), mem()]);
  } while (true);
}
