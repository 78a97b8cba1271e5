import { SettingsStore } from './store.mjs';

export function openOptions(saved, badge) {
  return new SettingsStore(saved, (settings) => {
    badge.text = settings.blockAds ? 'ON' : 'OFF';
  });
}
