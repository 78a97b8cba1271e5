import EncodeWorker from './encode.worker.js?worker';
import meterUrl from './meter.worklet.js?url';

const recorder = { meterUrl, createEncoder: () => new EncodeWorker() };

async function restoreSettings() {
  console.log('@restoring');
  recorder.settings = await Promise.resolve({ bitrate: 128 });
  console.log('@restored', recorder.settings.bitrate);
}

window.recorder = recorder;
setTimeout(() => console.log('@tip-shown'), 50);
restoreSettings();
console.log('@ready', typeof meterUrl);
