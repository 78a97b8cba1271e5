type Screen = 'welcome' | 'offers' | 'goodbye';

const impressions: Record<Screen, number> = { welcome: 0, offers: 0, goodbye: 0 };

async function present(screen: Screen): Promise<void> {
  impressions[screen] += 1;
}

export default async function attractMode(): Promise<void> {
  let screen: Screen = 'welcome';
  for (;;) {
    await present(screen);
    switch (screen) {
      case 'welcome':
        screen = 'offers';
        break;
      case 'offers':
        screen = 'goodbye';
        continue;
      default:
        screen = 'welcome';
        break;
    }
  }
}
