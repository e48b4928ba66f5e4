CC = mpicc
CFLAGS = -O3 -Wall -DRESULT=\"result.txt\"

life: life.o
