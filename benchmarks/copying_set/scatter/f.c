#include <stdlib.h>
#include <string.h>
#include <mpi.h>
#include <ppc/problems/scatter.h>

// binomial tree from the lecture: the distance halves on each step

static bool validation(ppc_task *task)
{
    return task->in->root >= 0 && task->in->root < task->in->ranks && task->in->count >= 0;
}

static bool run(ppc_task *task)
{
    int rank, size;
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);

    int root = task->in->root;
    int bytes = task->in->count * ppc_type_size(task->in->type);
    int rel = rank >= root ? rank - root : rank + size - root;

    // room for everything, portion i lies at its relative number
    char *tmp = (char *)malloc((size_t)bytes * size + 1);
    if (tmp == NULL)
        return false;
    if (rank == root && bytes != 0) {
        for (int i = 0; i < size; i++)
            memcpy(tmp + i * bytes, (const char *)task->in->send + ((i + root) % size) * bytes, bytes);
    }

    int step = 1;
    while (step * 2 < size)
        step *= 2;

    for (; step >= 1; step /= 2) {
        if (rel % (2 * step) == 0 && rel + step < size) {
            int end = rel + 2 * step;
            if (end > size)
                end = size;
            MPI_Send(tmp + (rel + step) * bytes, (end - rel - step) * bytes, MPI_CHAR,
                     (rank + step) % size, step, MPI_COMM_WORLD);
        } else if (rel % (2 * step) == step) {
            MPI_Status status;
            MPI_Recv(tmp + rel * bytes, (size - rel) * bytes, MPI_CHAR,
                     (rank - step + size) % size, step, MPI_COMM_WORLD, &status);
        }
    }

    if (bytes != 0)
        memcpy(task->out->recv, tmp + rel * bytes, bytes);
    free(tmp);
    return true;
}

PPC_TASK(.validation = validation, .run = run);
