import { grantConsent, track } from './analytics.mjs';

if (process.argv[2] === 'consent') grantConsent();
console.log('@@');
track('page-view');
