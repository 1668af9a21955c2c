const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const n = Number(input[0]);
const board = input.slice(1).map((line) => line.trim().split(' ').map(Number));
const shark = { r: board.findIndex((row) => row.includes(9)), c: 0, size: 2, eat: 0 };
shark.c = board[shark.r].indexOf(9);
board[shark.r][shark.c] = 0;

function search() {
  const visited = board.map((row) => row.map(() => false));
  const queue = [[shark.r, shark.c, 0]];
  const fish = [];
  visited[shark.r][shark.c] = true;
  while (queue.length) {
    const [r, c, d] = queue.shift();
    if (board[r][c] > 0 && board[r][c] < shark.size) fish.push({ r, c, d });
    for (const [nr, nc] of [[r - 1, c], [r, c - 1], [r, c + 1], [r + 1, c]]) {
      if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
      if (visited[nr][nc] || board[nr][nc] > shark.size) continue;
      visited[nr][nc] = true;
      queue.push([nr, nc, d + 1]);
    }
  }
  return fish.sort((a, b) => a.d - b.d || a.r - b.r || a.c - b.c)[0];
}

let time = 0;
while (true) {
  const target = search();
  if (!target) break;
  time += target.d;
  shark.r = target.r;
  shark.c = target.c;
  board[target.r][target.c] = 0;
  if (++shark.eat === shark.size) {
    shark.size++;
    shark.eat = 0;
  }
}
console.log(time);
