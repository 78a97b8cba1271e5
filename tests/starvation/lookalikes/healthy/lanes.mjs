const high = [1, 2],
  low = [3];
const lanes = [high, low];
async function step() {
  for (const lane of lanes) lane.shift();
}
while (high.length || low.length) await step();
