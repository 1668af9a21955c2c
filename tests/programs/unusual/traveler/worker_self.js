const { Worker, isMainThread, workerData, parentPort } = require('worker_threads');
const fs = require('fs');
if (isMainThread) {
  new Worker(__filename, { workerData: fs.readFileSync(0, 'utf8'), resourceLimits: { stackSizeMb: 64 } }).on('message', m => fs.writeSync(1, m + '\n'));
} else {
  const [n, ...p] = workerData.trim().split(/\s+/), k = v => Math.max(1, Math.min(n, v));
  parentPort.postMessage(p.reduce(([x, y], c) => [k(x + (c == 'D') - (c == 'U')), k(y + (c == 'R') - (c == 'L'))], [1, 1]).join` `);
}
