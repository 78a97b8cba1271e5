const HOUR = 60 * 60 * 1000;
const hoursBetween = (from, to) => (new Date(to) - new Date(from)) / HOUR;

const billed = hoursBetween('2025-03-29T22:00:00Z', '2025-03-30T06:00:00Z');
const worked = hoursBetween('2025-03-29T22:00:00', '2025-03-30T06:00:00');

console.log('@timesheet');
if (billed === 8) console.log('@full-shift-billed');
queueMicrotask(() => console.log('@payslip-queued'));
if (worked !== billed) console.warn('@clock-change', worked);
