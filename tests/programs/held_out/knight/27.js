const str = require('fs').readFileSync(0).toString().trim();

function solution(wichi) {
  const garo = 'abcdefgh'.indexOf(wichi[0]) + 1;
  const sero = wichi[1];
  let answer = 0;
  for (const a of [-2, -1, 1, 2]) {
    for (const b of [-2, -1, 1, 2]) {
      if (Math.abs(a) === Math.abs(b)) continue;
      const x = garo + a;
      const y = sero + b;
      if (x >= 1 && x <= 8 && y >= 1 && y <= 8) answer++;
    }
  }
  return answer;
}

console.log(solution(str));
