const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const [, start, ...map] = require("fs").readFileSync(path, "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));
const [dr, dc] = [[-1, 0, 1, 0], [0, 1, 0, -1]];
let [row, col, way] = start;
let [count, turns] = [1, 0];
map[row][col] = 2;
while (map[row][col] !== 1) {
  way = (way + 3) % 4;
  if (map[row + dr[way]][col + dc[way]] === 0) {
    [row, col, turns, count] = [row + dr[way], col + dc[way], 0, count + 1];
    map[row][col] = 2;
  } else if (++turns === 4) {
    [row, col, turns] = [row - dr[way], col - dc[way], 0];
  }
}
console.log(count);
