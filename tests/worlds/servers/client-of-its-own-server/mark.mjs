import { subscribe } from 'node:diagnostics_channel';

subscribe('http.server.request.start', () => console.log('@@'));
subscribe('http.server.response.finish', () => process.exit());
