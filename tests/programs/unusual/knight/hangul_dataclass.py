from __future__ import annotations
import atexit, logging
from dataclasses import dataclass
from typing import ClassVar
logging.basicConfig(level=logging.DEBUG)
@dataclass(frozen=True, slots=True)
class 칸:
    행: int
    열: int
    크기: ClassVar[int] = 8
    def __add__(나, 너: 칸) -> 칸: return 칸(나.행+너.행, 나.열+너.열)
    def __bool__(나): return 0 <= 나.행 < 나.크기 and 0 <= 나.열 < 나.크기
답 = []
atexit.register(lambda: print(len(답)))
글 = input()
for 가 in (-2,-1,1,2):
    for 나 in (3-abs(가), abs(가)-3):
        if 곳 := 칸(int(글[1])-1, ord(글[0])-97) + 칸(가,나):
            logging.debug("이동 가능 %s", 곳)
            답.append(곳)
