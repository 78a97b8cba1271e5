import socket from './socket.mjs';

socket.on('message', function reply(text) {
  console.log('@received', text);
  socket.send('pong');
  console.log('@replied');
});
