import { stdin, stdout } from 'node:process';
let 글 = '';
for await (const 조각 of stdin) 글 += 조각;
const [열, 행] = [parseInt(글[0], 36) - 10, 글[1] - 1];
stdout.write(`${[...Array(64).keys()].filter(i => Math.abs(((i >> 3) - 행) * (i % 8 - 열)) === 2).length}\n`);
