const http = require('node:http');

function handle(req, res) {
  console.log('@hit');
  const chunks = [];
  req.on('data', (chunk) => chunks.push(chunk));
  req.on('end', () => {
    console.log('@received');
    let event;
    try {
      event = JSON.parse(Buffer.concat(chunks).toString());
    } catch {
      console.log('@malformed');
      return res.writeHead(400).end();
    }
    setTimeout(() => console.log('@processed', event), 50);
    res.writeHead(202).end();
    console.log('@accepted');
  });
  console.log('@reading');
}

exports.server = http.createServer(handle).listen(0, '127.0.0.1', () => console.log('@listening'));
console.log('@created');
