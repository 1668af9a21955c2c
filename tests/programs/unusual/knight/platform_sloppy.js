#!/usr/bin/env node
s = require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : __dirname + '/input.txt')
n = 0
with (Math) for (a = -2; a < 3; a++) for (b = -2; b < 3; b++) n += abs(a*b) == 2 && !((s[0]-97+a | s[1]-49+b) & ~7)
console.log('%d', n)
return
