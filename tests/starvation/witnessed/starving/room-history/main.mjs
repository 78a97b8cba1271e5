import { Timeline } from './timeline.mjs';

export function openRoom(roomId, api) {
  const timeline = new Timeline(roomId, api);
  return {
    onScrollTop: () => timeline.loadOlder(),
    jumpTo: (eventId) => timeline.reveal(eventId),
  };
}
