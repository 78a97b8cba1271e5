type Props = { name: string; dots: { count: number } };

const pause = async (ms: number) => {
  await setTimeout(() => {}, ms).unref();
};

export function animate({ dots }: Props) {
  (async () => {
    cycle: while (true) {
      for (let count = 1; ; count++) {
        if (count > 3) continue cycle;
        dots.count = count;
        await pause(300);
      }
    }
  })();
}

export function TypingIndicator(props: Props) {
  return <p onMouseEnter={() => animate(props)}>{props.name} is typing</p>;
}
