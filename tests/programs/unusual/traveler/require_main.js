'use strict';
class Map {
  #x = 1; #y = 1; #n;
  constructor(n) { this.#n = n; }
  L() { if (this.#y > 1) this.#y--; } R() { if (this.#y < this.#n) this.#y++; }
  U() { if (this.#x > 1) this.#x--; } D() { if (this.#x < this.#n) this.#x++; }
  *[Symbol.iterator]() { yield this.#x; yield this.#y; }
}
module.exports = Map;
if (require.main === module) {
  const t = [];
  require('readline').createInterface({ input: process.stdin, output: process.stdout })
    .on('line', l => t.push(...l.match(/\S+/g) ?? []))
    .on('close', () => { const m = new Map(+t.shift()); t.forEach(c => m[c]()); console.log(...m); process.exit(); });
}
