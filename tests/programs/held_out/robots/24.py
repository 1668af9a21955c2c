A, B = map(int, input().split())
N, M = map(int, input().split())
news = 'NESW'
go = [(0, 1), (1, 0), (0, -1), (-1, 0)]
pos = []
face = []
for i in range(N):
    x, y, h = input().split()
    pos.append((int(x), int(y)))
    face.append(news.find(h))

sago = False
for i in range(M):
    who, what, rep = input().split()
    who = int(who) - 1
    for j in range(int(rep)):
        if what == 'L':
            face[who] = (face[who] - 1) % 4
        elif what == 'R':
            face[who] = (face[who] + 1) % 4
        else:
            nx = pos[who][0] + go[face[who]][0]
            ny = pos[who][1] + go[face[who]][1]
            if nx < 1 or nx > A or ny < 1 or ny > B:
                print(f'Robot {who + 1} crashes into the wall')
                sago = True
                break
            if (nx, ny) in pos:
                print(f'Robot {who + 1} crashes into robot {pos.index((nx, ny))}')
                sago = True
                break
            pos[who] = (nx, ny)
if not sago:
    print('OK')
