import { Memo, type Loader } from './memo.ts';

const delays = { slow: 60, quick: 0 } as const satisfies Record<string, number>;
type Key = keyof typeof delays;

const load: Loader<Key, string> = (key) => {
  console.log('loading', key);
  return new Promise<string>((resolve) => setTimeout(resolve, delays[key], key.toUpperCase()));
};

const memo = new Memo<Key, string>(load);
for (const key of ['slow', 'quick', 'slow'] satisfies Key[]) {
  void memo.get(key).then((value: string): void => console.log('got', value));
}
console.log('requested');
