import { grants, quotas } from './directory.mjs';

const granted = new Set<string>(grants);
const quotaByTeam = new Map<string, number>(quotas);
const formats = new Set(['csv', 'json']);

async function exportReport(team: string, format: string): Promise<void> {
  if (formats.has(format)) console.log('@format-accepted', format);
  if (!granted.has('reports:export')) {
    console.error('@forbidden');
    return;
  }
  await Promise.resolve();
  const quota = quotaByTeam.get(team);
  if (quota === undefined) console.warn('@default-quota');
  console.log('@exported', quota ?? 100);
}

console.log('@requested');
exportReport('finance', 'csv');
console.log('@acknowledged');
