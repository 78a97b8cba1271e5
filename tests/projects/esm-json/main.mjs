import plan from './plan.json' with { type: 'json' };
import { samePlan } from './reader.mjs';

console.log(plan.title, plan === samePlan);
for (const { name, delay } of plan.steps) setTimeout(() => console.log(name), delay);
