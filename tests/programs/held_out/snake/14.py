class Snake:
    def __init__(self):
        self.body = [[1, 1]]
        self.d = 0
        self.time = 0

    def step(self):
        self.time += 1
        r, c = self.body[0]
        if self.d == 0: c += 1
        elif self.d == 1: r += 1
        elif self.d == 2: c -= 1
        else: r -= 1
        if r < 1 or c < 1 or r > size or c > size or [r, c] in self.body:
            return False
        self.body.insert(0, [r, c])
        if [r, c] not in apples:
            self.body.pop()
        return True

def play():
    s = Snake()
    for x, c in info:
        for i in range(int(x)):
            if s.step() == False:
                return s.time
        # 방향 전환
        if c == 'D':
            s.d = (s.d + 1) % 4
        else:
            s.d = (s.d - 1) % 4
    return s.time

size = int(input())
k = int(input())
apples = [list(map(int, input().split())) for _ in range(k)]
l = int(input())
info = [input().split() for _ in range(l)]
print(play())
