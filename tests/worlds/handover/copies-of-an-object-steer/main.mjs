import { props } from './input.mjs';

export function byRest() {
  const { id, ...copy } = props;
  if (copy.open) console.log('@rest-open');
  console.log('@rest-done', id);
}

export function byParameter() {
  const copy = (({ id, ...rest }) => rest)(props);
  for (const key of Object.keys(copy)) console.log('@parameter-key', key);
  console.log('@parameter-done');
}

export function byAssign() {
  const copy = Object.assign({ open: false }, props);
  if (copy.open) console.log('@assign-open');
  console.log('@assign-done');
}
