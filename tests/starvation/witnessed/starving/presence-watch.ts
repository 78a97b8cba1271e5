type Change = { user: string; online: boolean };
type Channel = { next(signal: AbortSignal): Promise<Change> };

async function nextChange(channel: Channel, signal: AbortSignal): Promise<Change> {
  signal.throwIfAborted();
  return channel.next(signal);
}

export function watchPresence(channel: Channel, signal: AbortSignal) {
  const view = { online: new Set<string>(), lastError: undefined as unknown };

  void (async () => {
    while (true) {
      try {
        const { user, online } = await nextChange(channel, signal);
        if (online) view.online.add(user);
        else view.online.delete(user);
      } catch (error) {
        view.lastError = error;
      }
    }
  })();

  return view;
}
