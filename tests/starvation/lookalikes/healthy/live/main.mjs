import { pause, useTimers } from './pause.mjs';
async function go() { useTimers(); while (true) await pause(); }
