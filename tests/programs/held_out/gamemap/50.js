function solution(maps) {
  const height = maps.length;
  const width = maps[0].length;
  const visited = new Array(height).fill(new Array(width).fill(false));
  const dy = [1, 0, -1, 0];
  const dx = [0, 1, 0, -1];
  const queue = [{ y: 0, x: 0, dist: 1 }];
  visited[0][0] = true;
  for (let idx = 0; idx < queue.length; idx++) {
    const { y, x, dist } = queue[idx];
    if (y === height - 1 && x === width - 1) return dist;
    for (let i = 0; i < 4; i++) {
      const ny = y + dy[i];
      const nx = x + dx[i];
      if (maps[ny] && maps[ny][nx] === 1 && !visited[ny][nx]) {
        visited[ny][nx] = true;
        queue.push({ y: ny, x: nx, dist: dist + 1 });
      }
    }
  }
  return -1;
}
