def solution(dirs):
    dx = {'L': -1, 'R': 1, 'U': 0, 'D': 0}
    dy = {'L': 0, 'R': 0, 'U': 1, 'D': -1}
    now = [0, 0]
    passed = []
    for d in dirs:
        nxt = [now[0] + dx[d], now[1] + dy[d]]
        if abs(nxt[0]) > 5 or abs(nxt[1]) > 5:
            continue
        line = sorted(now + nxt)
        if line not in passed:
            passed.append(line)
        now = nxt
    return len(passed)
