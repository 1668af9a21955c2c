a,b,i,n;main(){a=getchar()-97;b=getchar()-49;for(;i<64;i++)n+=abs((i/8-a)*(i%8-b))==2;putchar(48+n);return 0;}
