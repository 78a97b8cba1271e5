import { defer, repeat } from './observable.mjs';

export function showPossession(touches, overlay) {
  const share = defer(() => touches.home / (touches.home + touches.away));
  return repeat(share).subscribe((value) => {
    overlay.text = `${Math.round(value * 100)}%`;
  });
}
