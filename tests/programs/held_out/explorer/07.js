const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [n, m] = lines.shift().split(' ').map(Number);
let [row, col, d] = lines.shift().split(' ').map(Number);
const field = lines.map((l) => l.trim().split(' ').map(Number));

const DIRS = [[-1, 0], [0, 1], [1, 0], [0, -1]];
const seen = new Set([`${row},${col}`]);
const canGo = (r, c) => field[r][c] === 0 && !seen.has(`${r},${c}`);

function tryMove() {
  for (let i = 0; i < 4; i++) {
    d = (d + 1) % 4;
    const [a, b] = DIRS[d];
    if (canGo(row + a, col + b)) {
      row += a;
      col += b;
      seen.add(`${row},${col}`);
      return true;
    }
  }
  return false;
}

while (true) {
  if (tryMove()) continue;
  // 뒤로 한 칸
  const [a, b] = DIRS[(d + 2) % 4];
  if (!canGo(row + a, col + b)) break;
  row += a;
  col += b;
}
console.log(seen.size);
