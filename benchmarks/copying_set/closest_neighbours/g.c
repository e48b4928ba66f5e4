/* The vector is given by a formula; the answer is reduced by hand along a tree. */
#include <mpi.h>
#include <stdio.h>

enum { GAP, WHERE, FIELDS };

static long element(long i)
{
    unsigned long h = (i + 1) * 2654435761UL;
    h ^= h >> 13;
    return (long)(h % 10000019);
}

static void offer(long *champion, long gap, long where)
{
    if (champion[WHERE] < 0 || gap < champion[GAP]) {
        champion[GAP] = gap;
        champion[WHERE] = where;
    }
}

int main(int argc, char **argv)
{
    long total = 5000000, champion[FIELDS] = { 0, -1 }, rival[FIELDS];
    long k, stop, quota;
    int id, procs, d;

    MPI_Init(&argc, &argv);
    MPI_Comm_size(MPI_COMM_WORLD, &procs);
    MPI_Comm_rank(MPI_COMM_WORLD, &id);
    if (argv[1])
        sscanf(argv[1], "%ld", &total);

    quota = total / procs + 1;
    stop = (id + 1) * quota;
    for (k = id * quota; k < stop && k + 1 < total; k++) {
        long p = element(k), q = element(k + 1);
        offer(champion, p > q ? p - q : q - p, k);
    }

    for (d = 1; d < procs; d += d) {
        if (id & d) {
            MPI_Send(champion, FIELDS, MPI_LONG, id - d, d, MPI_COMM_WORLD);
            break;
        }
        if (id + d < procs) {
            MPI_Recv(rival, FIELDS, MPI_LONG, id + d, d, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            if (rival[WHERE] >= 0)
                offer(champion, rival[GAP], rival[WHERE]);
        }
    }

    if (!id)
        printf("%ld %ld\n", champion[WHERE], champion[GAP]);
    MPI_Finalize();
    return 0;
}
