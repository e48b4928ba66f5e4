// heat POINTS STEPS: a rod whose ends are held at 0 cools down.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  int points = atoi(argv[1]);
  int steps = atoi(argv[2]);
  double *now = calloc(points + 2, sizeof *now);
  double *next = calloc(points + 2, sizeof *next);
  for (int i = 1; i <= points; i++) now[i] = i % 17;

  clock_t start = clock();
  for (int step = 0; step < steps; step++) {
    for (int i = 1; i <= points; i++)
      next[i] = now[i] + 0.25 * (now[i - 1] - 2 * now[i] + now[i + 1]);
    double *old = now;
    now = next;
    next = old;
  }

  double heat = 0;
  double energy = 0;
  for (int i = 1; i <= points; i++) {
    heat += now[i];
    energy += now[i] * now[i];
  }
  printf("heat %.9e\nenergy %.9e\n", heat, energy);
  printf("elapsed %.3f s\n", (double)(clock() - start) / CLOCKS_PER_SEC);
  free(now);
  free(next);
  return 0;
}
