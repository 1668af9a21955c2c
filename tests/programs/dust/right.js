const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [[R, C, T], ...room] = input.map((line) => line.trim().split(' ').map(Number));
const upper = room.findIndex((row) => row[0] === -1);
const dr = [0, -1, 0, 1];
const dc = [1, 0, -1, 0];
const inRange = (r, c) => r >= 0 && r < R && c >= 0 && c < C;

function spread() {
  const before = room.map((row) => [...row]);
  for (let r = 0; r < R; r++) {
    for (let c = 0; c < C; c++) {
      if (before[r][c] < 5) continue;
      const amount = Math.floor(before[r][c] / 5);
      for (let d = 0; d < 4; d++) {
        const nr = r + dr[d];
        const nc = c + dc[d];
        if (inRange(nr, nc) && before[nr][nc] !== -1) {
          room[nr][nc] += amount;
          room[r][c] -= amount;
        }
      }
    }
  }
}

function circulate(r, order) {
  let c = 0;
  let prev = 0;
  for (const d of order) {
    while (inRange(r + dr[d], c + dc[d])) {
      r += dr[d];
      c += dc[d];
      if (room[r][c] === -1) return;
      [room[r][c], prev] = [prev, room[r][c]];
    }
  }
}

for (let t = 0; t < T; t++) {
  spread();
  circulate(upper, [0, 1, 2, 3]);
  circulate(upper + 1, [0, 3, 2, 1]);
}
console.log(room.flat().reduce((a, b) => a + b, 2));
