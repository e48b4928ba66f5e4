#include <mpi.h>
#include <string.h>
#include <ppc/problems/scatter.h>

static int my_scatter(const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
                      int recvcount, MPI_Datatype recvtype, int root, MPI_Comm comm) {
    int rank, size, type_size;
    MPI_Comm_rank(comm, &rank);
    MPI_Comm_size(comm, &size);
    MPI_Type_size(sendtype, &type_size);

    if (rank == root) {
        for (int i = 0; i < size; i++) {
            const char *ptr = (const char *)sendbuf + i * sendcount * type_size;
            if (i == root) {
                memcpy(recvbuf, ptr, sendcount * type_size);
            } else {
                MPI_Send(ptr, sendcount, sendtype, i, 0, comm);
            }
        }
    } else {
        MPI_Recv(recvbuf, recvcount, recvtype, root, 0, comm, MPI_STATUS_IGNORE);
    }
    return MPI_SUCCESS;
}

static bool validation(ppc_task *task) {
    if (task->in->count < 0) {
        return false;
    }
    if (task->in->root < 0 || task->in->root >= task->in->ranks) {
        return false;
    }
    return true;
}

static bool run(ppc_task *task) {
    MPI_Datatype type = ppc_mpi_type(task->in->type);
    int err = my_scatter(task->in->send, task->in->count, type, task->out->recv, task->in->count,
                         type, task->in->root, MPI_COMM_WORLD);
    return err == MPI_SUCCESS;
}

PPC_TASK(.validation = validation, .run = run);
