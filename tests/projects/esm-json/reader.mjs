import plan from './plan.json' with { type: 'json' };

console.log('steps', plan.steps.length);
export const samePlan = plan;
