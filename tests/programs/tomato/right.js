const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [M, N] = input[0].split(' ').map(Number);
const box = input.slice(1).map((line) => line.trim().split(' ').map(Number));
const dx = [0, 0, 1, -1];
const dy = [1, -1, 0, 0];

let today = [];
for (let i = 0; i < N; i++) {
  for (let j = 0; j < M; j++) {
    if (box[i][j] === 1) today.push([i, j]);
  }
}
let day = -1;
while (today.length > 0) {
  const next = [];
  for (const [x, y] of today) {
    for (let d = 0; d < 4; d++) {
      const nx = x + dx[d];
      const ny = y + dy[d];
      if (nx < 0 || ny < 0 || nx >= N || ny >= M || box[nx][ny] !== 0) continue;
      box[nx][ny] = 1;
      next.push([nx, ny]);
    }
  }
  today = next;
  day++;
}
console.log(box.some((row) => row.includes(0)) ? -1 : day);
