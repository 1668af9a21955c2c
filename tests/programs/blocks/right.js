const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const n = Number(input.shift());
const map = input.map((line) => line.trim().split('').map(Number));

function dfs(r, c) {
  if (r < 0 || c < 0 || r >= n || c >= n || map[r][c] === 0) return 0;
  map[r][c] = 0;
  return 1 + dfs(r, c + 1) + dfs(r + 1, c) + dfs(r, c - 1) + dfs(r - 1, c);
}

const result = [];
for (let r = 0; r < n; r++) {
  for (let c = 0; c < n; c++) {
    if (map[r][c] === 1) result.push(dfs(r, c));
  }
}
result.sort((a, b) => a - b);
console.log(result.length);
console.log(result.join('\n'));
