class Sensor {
  async *[Symbol.asyncIterator]() { while (true) yield Math.random(); }
}
async function plot(chart) {
  for await (const v of new Sensor()) chart.value = v;
}
