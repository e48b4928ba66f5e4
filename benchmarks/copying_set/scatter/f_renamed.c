/* My own MPI_Scatter, log(p) rounds */
#include <ppc/problems/scatter.h>
#include <mpi.h>
#include <string.h>
#include <stdlib.h>

static bool checkInput(ppc_task* t) {
  return t->in->root >= 0
      && t->in->root < t->in->ranks
      && t->in->count >= 0;
}

static bool treeScatter(ppc_task* t) {
  int myId, nProc;
  MPI_Comm_size(MPI_COMM_WORLD, &nProc);
  MPI_Comm_rank(MPI_COMM_WORLD, &myId);
  int boss = t->in->root;
  int blockLen = t->in->count * ppc_type_size(t->in->type);
  /* position counted from the sender */
  int place = myId >= boss ? myId - boss : myId + nProc - boss;
  char* store = (char*)malloc((size_t)blockLen * nProc + 1);
  if (store == NULL) return false;

  if (myId == boss && blockLen != 0) {
    for (int b = 0; b < nProc; b++)
      memcpy(store + b * blockLen,
             (const char*)t->in->send + ((b + boss) % nProc) * blockLen,
             blockLen);
  }

  int jump = 1;
  while (jump * 2 < nProc) jump *= 2;
  for (; jump >= 1; jump /= 2) {
    if (place % (2 * jump) == 0 && place + jump < nProc) {
      /* pass on the upper part */
      int limit = place + 2 * jump;
      if (limit > nProc) limit = nProc;
      MPI_Send(store + (place + jump) * blockLen, (limit - place - jump) * blockLen,
               MPI_CHAR, (myId + jump) % nProc, jump, MPI_COMM_WORLD);
    }
    else if (place % (2 * jump) == jump) {
      /* my turn to get data */
      MPI_Status st;
      MPI_Recv(store + place * blockLen, (nProc - place) * blockLen,
               MPI_CHAR, (myId - jump + nProc) % nProc, jump, MPI_COMM_WORLD, &st);
    }
  }
  if (blockLen != 0) memcpy(t->out->recv, store + place * blockLen, blockLen);

  free(store);
  return true;
}

PPC_TASK(.validation = checkInput, .run = treeScatter);
