// board ROWS COLUMNS SEED
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  int rows = atoi(argv[1]);
  int columns = atoi(argv[2]);
  srand48(atol(argv[3]));
  printf("%d %d\n", rows, columns);
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < columns; c++) putchar(drand48() < 0.35 ? '#' : '.');
    putchar('\n');
  }
  return 0;
}
