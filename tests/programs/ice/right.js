const [first, ...rest] = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [n, m] = first.split(' ').map(Number);
const graph = rest.map((line) => [...line.trim()].map(Number));
const dirs = [[-1, 0], [1, 0], [0, -1], [0, 1]];

let answer = 0;
for (let i = 0; i < n; i++) {
  for (let j = 0; j < m; j++) {
    if (graph[i][j] !== 0) continue;
    answer++;
    graph[i][j] = 1;
    const stack = [[i, j]];
    while (stack.length) {
      const [x, y] = stack.pop();
      for (const [dx, dy] of dirs) {
        const nx = x + dx;
        const ny = y + dy;
        if (nx >= 0 && nx < n && ny >= 0 && ny < m && graph[nx][ny] === 0) {
          graph[nx][ny] = 1;
          stack.push([nx, ny]);
        }
      }
    }
  }
}
console.log(answer);
