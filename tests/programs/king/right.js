let [king, stone, , ...commands] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const inside = (square) => /^[A-H][1-8]$/.test(square);
for (const command of commands) {
  const has = (letter) => command.includes(letter);
  const move = (square) => String.fromCharCode(square.charCodeAt(0) + has("R") - has("L"), square.charCodeAt(1) + has("T") - has("B"));
  if (!inside(move(king)) || (move(king) === stone && !inside(move(stone)))) continue;
  king = move(king);
  if (king === stone) stone = move(stone);
}
process.stdout.write(`${king}\n${stone}\n`);
