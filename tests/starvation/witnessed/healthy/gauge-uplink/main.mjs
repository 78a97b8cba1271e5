import { Batcher } from './batcher.mjs';
import { radio } from './radio.mjs';

const batcher = new Batcher(radio);

export const onSignal = (bars) => { radio.inRange = bars > 0; };
export const onRainfall = (mm) => batcher.add({ mm, at: Date.now() });
