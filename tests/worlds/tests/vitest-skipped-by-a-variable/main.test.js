import { test } from 'vitest';

test('first', () => console.log('@first'));
test.skipIf(process.env.SKIP)('may be skipped', () => console.log('@maybe'));
test('last', () => console.log('@last'));
