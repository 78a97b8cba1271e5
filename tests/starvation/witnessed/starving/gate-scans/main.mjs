import { Outbox } from './outbox.mjs';
import { createUploader } from './uploader.mjs';

export function createGate(radio) {
  const outbox = new Outbox();
  const uploader = createUploader(outbox, {
    push: async (scans) => radio.connected && radio.transmit(scans),
  });
  return (barcode) => {
    outbox.add({ barcode, at: Date.now() });
    uploader.flush();
  };
}
