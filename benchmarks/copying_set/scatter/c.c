#include <ppc/problems/scatter.h>
#include <stdlib.h>
#include <string.h>
#include <mpi.h>

/*
 * Divide and conquer. "owner" has the portions lo..hi-1. It gives the half
 * that it is not in to the first rank of that half, and both go on alone.
 */
struct job
{
    int me;
    int bytes;
    void *result;
};

static void split(const struct job *job, int lo, int hi, int owner, const unsigned char *data)
{
    if (hi - lo == 1)
    {
        memcpy(job->result, data, job->bytes);
        return;
    }

    int mid = lo + (hi - lo) / 2;
    int far_lo = owner < mid ? mid : lo;
    int far_hi = owner < mid ? hi : mid;
    int length = (far_hi - far_lo) * job->bytes;

    if (job->me == far_lo)
    {
        unsigned char *half = malloc(length);
        MPI_Recv(half, length, MPI_BYTE, owner, 5, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        split(job, far_lo, far_hi, far_lo, half);
        free(half);
    }
    else if (job->me > far_lo && job->me < far_hi)
    {
        split(job, far_lo, far_hi, far_lo, NULL);
    }
    else
    {
        if (job->me == owner)
            MPI_Send(data + (far_lo - lo) * job->bytes, length, MPI_BYTE, far_lo, 5, MPI_COMM_WORLD);
        if (owner < mid)
            split(job, lo, mid, owner, data);
        else
            split(job, mid, hi, owner, data ? data + length : NULL);
    }
}

static bool arguments_ok(ppc_task *t)
{
    return t->in->count >= 0 && 0 <= t->in->root && t->in->root < t->in->ranks;
}

static bool scatter(ppc_task *t)
{
    struct job job;
    MPI_Comm_rank(MPI_COMM_WORLD, &job.me);
    job.bytes = (int)ppc_type_size(t->in->type) * t->in->count;
    job.result = t->out->recv;
    if (job.bytes > 0)
        split(&job, 0, t->in->ranks, t->in->root, job.me == t->in->root ? t->in->send : NULL);
    return true;
}

PPC_TASK(.validation = arguments_ok, .run = scatter);
