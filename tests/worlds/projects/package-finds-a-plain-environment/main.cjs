const { chosen, isQuiet, soon } = require('sched');

process.env.SCHED_MODE = 'tick';
soon(() => console.log('@soon'));
chosen(() => console.log('@chosen'));
console.log('@sync');
if (!isQuiet(process.env)) console.log('@loud');
