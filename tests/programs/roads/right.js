function solution(dirs) {
  const move = { U: [0, 1], D: [0, -1], R: [1, 0], L: [-1, 0] };
  const visited = new Set();
  let x = 0;
  let y = 0;
  for (const dir of dirs) {
    const nx = x + move[dir][0];
    const ny = y + move[dir][1];
    if (Math.abs(nx) > 5 || Math.abs(ny) > 5) continue;
    visited.add(`${x},${y},${nx},${ny}`);
    visited.add(`${nx},${ny},${x},${y}`);
    x = nx;
    y = ny;
  }
  return visited.size / 2;
}
