// bodies COUNT SEED
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  int count = atoi(argv[1]);
  srand48(atol(argv[2]));
  printf("%d\n", count);
  for (int i = 0; i < 3 * count; i++) printf("%.4f%c", drand48(), i % 3 == 2 ? '\n' : ' ');
  return 0;
}
