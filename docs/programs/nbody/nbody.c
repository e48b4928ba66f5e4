// Reads a count, and x, y and the mass of each body. Prints each body's acceleration.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  double x, y, mass;
} body;

int main(void) {
  int count = 0;
  if (scanf("%d", &count) != 1) return 2;
  body *bodies = calloc(count, sizeof *bodies);
  for (int i = 0; i < count; i++) scanf("%lf %lf %lf", &bodies[i].x, &bodies[i].y, &bodies[i].mass);

  for (int i = 0; i < count; i++) {
    double ax = 0;
    double ay = 0;
    for (int k = 0; k < count; k++) {
      double dx = bodies[k].x - bodies[i].x;
      double dy = bodies[k].y - bodies[i].y;
      double square = dx * dx + dy * dy + 0.01;
      ax += bodies[k].mass * dx / (square * sqrt(square));
      ay += bodies[k].mass * dy / (square * sqrt(square));
    }
    printf("%d %.6f %.6f\n", i, ax, ay);
  }
  free(bodies);
  return 0;
}
