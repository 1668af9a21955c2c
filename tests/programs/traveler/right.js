const readline = require("readline");
const lines = [];
readline.createInterface({ input: process.stdin, output: process.stdout })
  .on("line", (line) => lines.push(line))
  .on("close", () => {
    const keep = (n) => Math.max(1, Math.min(Number(lines[0]), n));
    let [row, col] = [1, 1];
    for (const move of lines[1].split(" ")) {
      row = keep(row + (move === "D") - (move === "U"));
      col = keep(col + (move === "R") - (move === "L"));
    }
    console.log(row, col);
    process.exit();
  });
