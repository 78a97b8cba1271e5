export const config = { debug: false };
export const plugins = [];

export function trace() {
  if (config.debug) console.log('@debug');
  console.log('@traced');
}

export function build() {
  for (const plugin of plugins) console.log('@plugin', plugin);
  console.log('@built');
}
