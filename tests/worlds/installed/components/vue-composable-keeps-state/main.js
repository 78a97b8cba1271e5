import { useSteps } from './useSteps.js';

const { step, report } = useSteps();
if (import.meta.env.VITE_STEPS === '1') step();
console.log('@@');
report();
