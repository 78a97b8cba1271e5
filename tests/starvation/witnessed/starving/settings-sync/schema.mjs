const DEFAULTS = { blockAds: true, fontScale: 1, allowList: [] };

export function normalise(settings) {
  const merged = { ...DEFAULTS, ...settings };
  merged.fontScale = Math.min(3, Math.max(0.5, merged.fontScale));
  return merged;
}
