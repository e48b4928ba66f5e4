#include <string.h>
#include <stdlib.h>
#include <ppc/problems/scatter.h>
#include <mpi.h>

/* sends the subtrees further down */
static void forward(const ppc_input *arg, char *mem, int bit, int pos, int np, size_t unit, MPI_Datatype dt)
{
    int pieces, to, sent = 0;
    bit = bit >> 1;
    while (0 < bit)
    {
        if (pos + bit < np)
        {
            pieces = np - pos - bit > bit ? bit : np - pos - bit;
            to = (arg->root + pos + bit) % np;
            MPI_Send(mem + unit * bit, arg->count * pieces, dt, to, 0, MPI_COMM_WORLD);
            sent++;
        }
        bit = bit >> 1;
    }
}

static bool work(ppc_task *t)
{
    const ppc_input *arg = t->in;
    int np, id, pos, bit, level = 0;
    char *mem = NULL;
    MPI_Datatype dt = ppc_mpi_type(arg->type);
    size_t unit = ppc_type_size(arg->type) * arg->count;

    if (arg->count != 0)
    {
        MPI_Comm_size(MPI_COMM_WORLD, &np);
        MPI_Comm_rank(MPI_COMM_WORLD, &id);
        pos = (np + id - arg->root) % np;

        if (!pos)
        {
            const char *all = arg->send;
            size_t rest = (np - arg->root) * unit;
            mem = malloc(np * unit);
            memcpy(mem + rest, all, arg->root * unit);
            memcpy(mem, all + arg->root * unit, rest);
        }

        for (bit = 1; np > bit; bit <<= 1)
        {
            level++;
            if (!(pos & bit))
                continue;
            int pieces = np - pos > bit ? bit : np - pos;
            mem = malloc(pieces * unit);
            int from = (arg->root + pos - bit) % np;
            MPI_Recv(mem, arg->count * pieces, dt, from, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            break;
        }

        memcpy(t->out->recv, mem, unit);
        (void)level;
        forward(arg, mem, bit, pos, np, unit, dt);
        free(mem);
    }
    return true;
}

static bool correct(ppc_task *t)
{
    const ppc_input *arg = t->in;
    return !(arg->root < 0 || arg->root >= arg->ranks || arg->count < 0 || arg->ranks <= 0);
}

PPC_TASK(.validation = correct, .run = work);
