import { Quota } from "./quota.mjs";

const quota = new Quota(50_000);

export async function spendAll() {
  while (await quota.take());
}
