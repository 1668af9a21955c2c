const input = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const moves = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]];

function bfs(size, sx, sy, ex, ey) {
  const dist = Array.from({ length: size }, () => Array(size).fill(-1));
  const queue = [[sx, sy]];
  dist[sx][sy] = 0;
  let head = 0;
  while (dist[ex][ey] === -1) {
    const [x, y] = queue[head++];
    for (const [dx, dy] of moves) {
      const nx = x + dx;
      const ny = y + dy;
      if (nx >= 0 && ny >= 0 && nx < size && ny < size && dist[nx][ny] === -1) {
        dist[nx][ny] = dist[x][y] + 1;
        queue.push([nx, ny]);
      }
    }
  }
  return dist[ex][ey];
}

for (let t = 0; t < input[0]; t++) {
  console.log(bfs(...input.slice(1 + t * 5, 6 + t * 5)));
}
