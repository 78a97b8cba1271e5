const delay = 500;

namespace Cache {
  export const delay = 10;
  export function report(label: string) {
    console.log(label);
  }
}

namespace Cache {
  export function expire() {
    const options = { delay };
    setTimeout(() => report("expired"), options.delay);
  }
  export function keep(delay: number) {
    setTimeout(() => report("kept"), delay);
  }
}

namespace Jobs {
  export let pending = 2;
  export function finish() {
    ({ pending } = { pending: pending - 1 });
  }
  export const isIdle = () => pending === 0;
}

Jobs.finish();
Jobs.pending--;
console.log(Jobs.pending === 0 && Jobs.isIdle() ? "idle" : "busy");

Cache.keep(200);
Cache.expire();
setTimeout(() => console.log("checked"), 100);
setTimeout(() => console.log("closed"), delay);

export {};
