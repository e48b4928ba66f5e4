/* Task: the two most similar neighbouring elements of a vector */
#include <stdio.h>
#include <stdlib.h>
#include <limits.h>
#include <mpi.h>

int main(int argc, char **argv)
{
  int pid, total;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &pid);
  MPI_Comm_size(MPI_COMM_WORLD, &total);
  int length = argc > 1 ? atoi(argv[1]) : 5000;
  int *numbers = NULL;

  if (pid == 0) /* random input */
  {
    numbers = malloc(length * sizeof(int));
    for (int k = 0; k < length; k++)
      numbers[k] = rand() % 65536;
  }

  int amount[total], origin[total];
  int gaps = length - 1, cursor = 0;
  for (int k = 0; k < total; k++)
  {
    int own = gaps / total + (k < gaps % total);
    amount[k] = own > 0 ? own + 1 : 0;
    origin[k] = cursor;
    cursor += own;
  }

  int *segment = malloc((amount[pid] + 1) * sizeof(int));
  MPI_Scatterv(numbers, amount, origin, MPI_INT,
               segment, amount[pid], MPI_INT, 0, MPI_COMM_WORLD);
  struct
  {
    int delta;
    int place;
  } mine = {INT_MAX, -1}, overall;

  /* search in my segment */
  for (int k = 0; k + 1 < amount[pid]; k++)
  {
    int cur = abs(segment[k + 1] - segment[k]);
    if (cur < mine.delta) { mine.delta = cur; mine.place = origin[pid] + k; }
  }

  MPI_Reduce(&mine, &overall, 1, MPI_2INT, MPI_MINLOC, 0, MPI_COMM_WORLD);
  if (pid == 0 && overall.place >= 0)
    printf("#%d (%d), #%d (%d)\n", overall.place, numbers[overall.place],
           overall.place + 1, numbers[overall.place + 1]);
  free(segment); free(numbers);
  MPI_Finalize();
  return 0;
}
