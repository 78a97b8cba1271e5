function a(value: any, context: any) {
  console.log('@class');
  context.addInitializer(() => console.log('@class-added'));
  return class extends value {
    constructor() {
      super();
      console.log('@subclass');
    }
  };
}
const method = (value: any, context: any) => {
  console.log('@method');
  context.addInitializer(() => console.log('@method-added'));
};
const staticMethod = (value: any, context: any) => {
  console.log('@static-method');
  context.addInitializer(() => console.log('@static-added'));
  return () => queueMicrotask(value);
};
const field = (value: any, context: any) => {
  console.log('@field');
  context.addInitializer(() => console.log('@field-added'));
  return (first: number) => (console.log('@field-value'), first * 2);
};
const plusOne = () => (first: number) => first + 1;
const watched = ({ get, set }: any) => {
  console.log('@accessor');
  return { get, set(this: any, value: number) { console.log('@set'); set.call(this, value); }, init: (first: number) => first + 5 };
};
const lazy = (getter: any) => function (this: any) { console.log('@got'); return getter.call(this); };
const made = () => (console.log('@evaluated'), method);
const key = 'run';

@a
export class Job {
  @field @plusOne delay: number = 20;
  @watched accessor count = 1
  accessor plain: number;
  @plusOne #hidden = 1;
  @made()
  async [key]() {}
  @lazy get total() { return this.count + this.#hidden; }
  @staticMethod static start() { console.log('@started'); }
  static ready = console.log('@static-field');
  static again() { return new Job(); }
  constructor() { console.log('@constructed'); }
}

const job = Job.again();
job.count += 1;
Job.start();
if (job.total === 9) console.log('@nine');
if (job.delay === 41) console.log('@plus-last');
if (job.delay === 42) console.log('@plus-first');
if (Object.getPrototypeOf(Job).name === 'Job') console.log('@named');
