import createDebug from 'debug';
import dotenv from 'dotenv';
import semver from 'semver';
import { z } from 'zod';

dotenv.config({ quiet: true });
setTimeout(() => console.log('@timer'), 40);
const settings = z.object({ PORT: z.coerce.number().default(3000) }).parse(process.env);
createDebug('app')('port %d', settings.PORT);
queueMicrotask(() => console.log('@job', semver.satisfies(process.env.NEED, '>=18')));
console.log('@ready');
