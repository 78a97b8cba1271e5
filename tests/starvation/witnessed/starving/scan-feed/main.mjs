import { ScanFeed } from './feed.mjs';

export function openDepot() {
  const feed = new ScanFeed();
  const onSite = new Set();

  async function follow() {
    for await (const scan of feed.tail()) {
      if (scan.outbound) onSite.delete(scan.barcode);
      else onSite.add(scan.barcode);
    }
  }

  return { feed, onSite, follow };
}
