const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
let line = 0;
const T = Number(input[line++]);
for (let t = 0; t < T; t++) {
  const [M, N, K] = input[line++].split(' ').map(Number);
  const field = Array.from({ length: N }, () => new Array(M).fill(0));
  for (let i = 0; i < K; i++) {
    const [x, y] = input[line++].split(' ').map(Number);
    field[y][x] = 1;
  }
  let count = 0;
  for (let i = 0; i < N; i++) {
    for (let j = 0; j < M; j++) {
      if (!field[i][j]) continue;
      count++;
      field[i][j] = 0;
      const queue = [[i, j]];
      while (queue.length) {
        const [y, x] = queue.shift();
        for (const [ny, nx] of [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]]) {
          if (ny < 0 || nx < 0 || ny >= N || nx >= M || !field[ny][nx]) continue;
          field[ny][nx] = 0;
          queue.push([ny, nx]);
        }
      }
    }
  }
  console.log(count);
}
