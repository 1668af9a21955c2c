import asyncio, fileinput, itertools
async def leap(x, y):
    await asyncio.sleep(0)
    return x in range(8) and y in range(8)
async def main():
    s = next(fileinput.input())
    x, y = "abcdefgh".index(s[0]), int(s[1])-1
    print(sum(await asyncio.gather(*(leap(x+a,y+b) for a,b in itertools.permutations((-2,-1,1,2),2) if a+b))))
if __name__ == "__main__": asyncio.run(main())
