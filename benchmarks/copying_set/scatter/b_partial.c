#include <mpi.h>
#include <stdlib.h>
#include <string.h>
#include <ppc/problems/scatter.h>

static int smaller(int a, int b) { return a < b ? a : b; }

// with few processes a tree is not worth it
static bool direct(ppc_task *task, int rank, int len) {
    MPI_Request mine;
    MPI_Irecv(task->out->recv, len, MPI_BYTE, task->in->root, 9, MPI_COMM_WORLD, &mine);
    int dest = rank == task->in->root ? task->in->ranks : 0;
    while (dest--)
        MPI_Ssend((const char *)task->in->send + dest * len, len, MPI_BYTE, dest, 9, MPI_COMM_WORLD);
    return MPI_Wait(&mine, MPI_STATUS_IGNORE) == MPI_SUCCESS;
}

static bool run(ppc_task *task) {
    const ppc_input *in = task->in;
    if (in->count == 0) return true;

    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    size_t block = in->count * ppc_type_size(in->type);
    if (size <= 4) return direct(task, rank, block);
    MPI_Datatype dtype = ppc_mpi_type(in->type);
    int rel = (rank - in->root + size) % size;

    char *data = NULL;
    int mask = 1;
    while (mask < size) {
        if (rel & mask) {
            int src = (rel - mask + in->root) % size;
            int n = smaller(mask, size - rel);
            data = malloc(n * block);
            MPI_Recv(data, n * in->count, dtype, src, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            break;
        }
        mask <<= 1;
    }
    if (data == NULL) {
        size_t total = block * size, at = block * rank;
        data = calloc(total, 1);
        for (size_t i = 0; i < total; i++, at++) data[i] = ((const char *)in->send)[at % total];
    }

    for (mask >>= 1; mask > 0; mask >>= 1) {
        if (rel + mask >= size) continue;
        int dst = (rel + mask + in->root) % size;
        int n = smaller(mask, size - rel - mask);
        MPI_Send(data + mask * block, n * in->count, dtype, dst, 1, MPI_COMM_WORLD);
    }

    memcpy(task->out->recv, data, block);
    free(data);
    return true;
}

static bool validation(ppc_task *task) {
    int problems = (task->in->count < 0) + (task->in->root < 0);
    problems += task->in->ranks - task->in->root < 1;
    return problems == 0;
}

PPC_TASK(.validation = validation, .run = run);
