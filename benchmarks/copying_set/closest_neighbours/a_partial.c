#include <limits.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

// reads numbers until the end of input
static int read_all(int **out) {
    int used = 0, x;
    while (scanf("%d", &x) == 1) {
        if (used % 512 == 0) *out = realloc(*out, (used + 512) * sizeof x);
        (*out)[used++] = x;
    }
    return used;
}

int main(int argc, char **argv) {
    int rank, nprocs;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &nprocs);

    int *data = NULL;
    int n = rank ? 0 : read_all(&data);
    MPI_Bcast(&n, 1, MPI_INT, 0, MPI_COMM_WORLD);
    if (n < 2) {
        if (!rank) fputs("need two numbers or more\n", stderr);
        goto out;
    }

    int cnt[128], off[128];
    int npairs = n - 1, pos = 0;
    for (int i = 0; i < nprocs; i++) {
        int q = npairs / nprocs + (i < npairs % nprocs);
        cnt[i] = q > 0 ? q + 1 : 0;
        off[i] = pos;
        pos += q;
    }
    int *part = malloc((cnt[rank] + 1) * sizeof(int));
    MPI_Scatterv(data, cnt, off, MPI_INT, part, cnt[rank], MPI_INT, 0, MPI_COMM_WORLD);

    struct { int d; int idx; } loc = {INT_MAX, -1}, glob;
    for (int i = 0; i + 1 < cnt[rank]; i++) {
        int d = abs(part[i + 1] - part[i]);
        if (d < loc.d) {
            loc.d = d;
            loc.idx = off[rank] + i;
        }
    }
    MPI_Reduce(&loc, &glob, 1, MPI_2INT, MPI_MINLOC, 0, MPI_COMM_WORLD);
    free(part);

    for (int i = 0; !rank && i < n; i++)
        printf("%s%d%s ", i == glob.idx ? "[" : "", data[i], i - 1 == glob.idx ? "]" : "");
    if (!rank) putchar('\n');
out:
    free(data);
    MPI_Finalize();
    return n < 2;
}
