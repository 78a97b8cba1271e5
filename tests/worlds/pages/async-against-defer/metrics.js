window.metrics = { events: [] };
onMetricsReady();
