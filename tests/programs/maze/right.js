const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [n, m] = input[0].split(' ').map(Number);
const map = input.slice(1).map((line) => line.trim().split('').map(Number));

const queue = [[0, 0, 1]];
map[0][0] = 0;
while (queue.length) {
  const [y, x, count] = queue.shift();
  if (y === n - 1 && x === m - 1) {
    console.log(count);
    break;
  }
  for (const [ny, nx] of [[y - 1, x], [y, x + 1], [y + 1, x], [y, x - 1]]) {
    if (ny >= 0 && ny < n && nx >= 0 && nx < m && map[ny][nx] === 1) {
      map[ny][nx] = 0;
      queue.push([ny, nx, count + 1]);
    }
  }
}
