import { beforeEach, test, vi } from 'vitest';

const reset = vi.fn(() => console.log('@called-as-clean-up'));
beforeEach(() => reset.mockClear());
test('one', () => console.log('@one'));
test('two', () => console.log('@two'));
