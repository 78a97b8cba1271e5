import { clock } from "./clock.mjs";
import "./setup.mjs";

let isReady = false;
setTimeout(() => (isReady = true), 20);
while (!isReady) await clock.sleep(1);
