function solution(maps) {
  const n = maps.length;
  const m = maps[0].length;
  const queue = [[0, 0, 1]];
  maps[0][0] = 0;
  while (queue.length > 0) {
    const [r, c, count] = queue.shift();
    if (r === n - 1 && c === m - 1) return count;
    for (const [nr, nc] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
      if (nr < 0 || nc < 0 || nr >= n || nc >= m || maps[nr][nc] === 0) continue;
      maps[nr][nc] = 0;
      queue.push([nr, nc, count + 1]);
    }
  }
  return -1;
}

module.exports = solution;
