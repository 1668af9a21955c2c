const out = [];
process.on('exit', () => require('fs').writeFileSync(1, out.join('\n') + '\n'));
(async () => {
  const it = (await import('node:readline')).createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const line = async () => (await it.next()).value.trim();
  for (let t = BigInt(await line()); t--;) {
    const v = [[0], [0]]; let d = 0;
    for (const c of await line()) if (c == 'L' || c == 'R') d = d + (c == 'L' ? 3 : 1) & 3; else v[d & 1].push(v[d & 1].at(-1) + ((d < 2) == (c == 'F') ? 1 : -1));
    console.error('남은 경우', t);
    out.push(eval(v.map(a => Math.max(...a) - Math.min(...a)).join('*')));
  }
})();
