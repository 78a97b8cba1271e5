import { Mailer } from './mailer';
import { state } from './state';

const registry = new Map<object, unknown[]>();
(Reflect as any).metadata = (key: string, types: unknown[]) => (target: object) => void registry.set(target, types);
const Injectable = (): ClassDecorator => () => {};

@Injectable()
class Signup {
  constructor(private mailer: Mailer) {}
}

if (state.isLoaded) console.log('@loaded');
if (registry.has(Signup)) console.log('@registered');
console.log('@done');
