#include <omp.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  int points = (int)strtol(argv[1], NULL, 10);
  int steps = (int)strtol(argv[2], NULL, 10);
  double *now = calloc(points + 2, sizeof *now);
  double *next = calloc(points + 2, sizeof *next);
#pragma omp parallel for
  for (int i = 1; i <= points; i++) now[i] = i % 17;

  double start = omp_get_wtime();
  for (int step = 0; step < steps; step++) {
#pragma omp parallel for
    for (int i = 1; i <= points; i++)
      next[i] = now[i] + 0.25 * (now[i - 1] - 2 * now[i] + now[i + 1]);
    double *old = now;
    now = next;
    next = old;
  }

  double heat = 0;
  double energy = 0;
#pragma omp parallel for reduction(+ : heat, energy)
  for (int i = 1; i <= points; i++) {
    heat += now[i];
    energy += now[i] * now[i];
  }
  printf("heat %.9e\nenergy %.9e\nelapsed %.3f s\n", heat, energy, omp_get_wtime() - start);
  free(now);
  free(next);
  return 0;
}
