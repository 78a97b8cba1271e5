const MAX_PASSES = 5;
const STACK = 20;

export function createInventory(slots) {
  return { slots, stacks: new Map(), incoming: [], ground: [], settling: null, passes: 0 };
}

function stow(bag, drop) {
  const held = bag.stacks.get(drop.item);
  if (held === undefined && bag.stacks.size >= bag.slots) return false;
  if ((held ?? 0) + drop.count > STACK) return false;
  bag.stacks.set(drop.item, (held ?? 0) + drop.count);
  return true;
}

function requestSettle(bag) {
  if (bag.settling) return;
  bag.passes = 0;
  bag.settling = Promise.resolve().then(() => settle(bag));
}

function settle(bag) {
  bag.settling = null;
  bag.incoming = bag.incoming.filter((drop) => !stow(bag, drop));
  if (++bag.passes > MAX_PASSES) {
    bag.ground.push(...bag.incoming.splice(0));
  }
  if (bag.incoming.length) requestSettle(bag);
}

export function pickUp(bag, drop) {
  bag.incoming.push(drop);
  requestSettle(bag);
}
