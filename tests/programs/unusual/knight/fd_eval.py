import os
c, r, *_ = os.read(0, 16)
식 = "+".join(f"(0<={c-97}+{a}<8>{r-49}+{b}>=0)" for a in range(-2,3) for b in range(-2,3) if abs(a*b)==2)
os.write(1, b"%d" % eval(식))
os._exit(0)
