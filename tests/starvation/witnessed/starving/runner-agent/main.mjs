import { Agent } from './agent.mjs';
import { JobBoard } from './board.mjs';

export function startRunner() {
  const board = new JobBoard();
  const agent = new Agent(board);
  agent.start();
  return { agent, setMaintenance: (on) => (board.maintenance = on) };
}
