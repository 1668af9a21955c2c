var input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
var p = 0;
var N = +input[p++];
var K = +input[p++];
var apples = {};
for (var i = 0; i < K; i++) {
    var t = input[p++].split(' ');
    apples[Number(t[0]) + '_' + Number(t[1])] = true;
}
var L = +input[p++];
var cmds = [];
for (var i = 0; i < L; i++) {
    var t = input[p++].trim().split(' ');
    cmds.push({ time: +t[0], to: t[1] });
}
var R = { e: 's', s: 'w', w: 'n', n: 'e' };
var Lf = { e: 'n', n: 'w', w: 's', s: 'e' };
var x = 0, y = 0, dir = 'e', time = 0;
var snake = ['0_0'];
while (true) {
    time++;
    if (dir == 'e') y++;
    else if (dir == 'w') y--;
    else if (dir == 's') x++;
    else x--;
    var key = x + '_' + y;
    if (x < 0 || y < 0 || x >= N || y >= N || snake.includes(key)) break;
    snake.push(key);
    if (apples[key]) delete apples[key];
    else snake.shift();
    if (cmds[0].time == time) {
        dir = cmds.shift().to == 'D' ? R[dir] : Lf[dir];
    }
}
console.log(time);
