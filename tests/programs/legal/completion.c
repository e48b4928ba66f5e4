// Completes requests with every Wait and Test, among null requests, with and without statuses.
// expect: passed
// options: -n 3
#include "../program.h"

enum { WAIT, TEST, WAITALL, TESTALL, WAITANY, TESTANY, WAITSOME, TESTSOME, FORMS };
enum { SLOTS = 7 };

// Returns how many slots it reports in `indices`.
static int complete(int form, MPI_Request *requests, int *indices, MPI_Status *statuses) {
  MPI_Status *status = statuses == MPI_STATUSES_IGNORE ? MPI_STATUS_IGNORE : statuses;
  int flag = 1, count = form == WAITALL || form == TESTALL ? SLOTS : 1, first = 0;
  while (requests[first] == MPI_REQUEST_NULL) first++;
  fill(indices, SLOTS, count == 1 ? first : 0);
  if (form == WAIT) MPI_Wait(&requests[first], status);
  if (form == TEST) MPI_Test(&requests[first], &flag, status);
  if (form == WAITALL) MPI_Waitall(SLOTS, requests, statuses);
  if (form == TESTALL) MPI_Testall(SLOTS, requests, &flag, statuses);
  if (form == WAITANY) MPI_Waitany(SLOTS, requests, indices, status);
  if (form == TESTANY) MPI_Testany(SLOTS, requests, indices, &flag, status);
  if (form == WAITSOME) MPI_Waitsome(SLOTS, requests, &count, indices, statuses);
  if (form == TESTSOME) MPI_Testsome(SLOTS, requests, &count, indices, statuses);
  return flag ? count : 0;
}

static void exchange(int form, bool ignore) {
  MPI_Request requests[SLOTS];
  MPI_Status statuses[SLOTS];
  int in[3], indices[SLOTS];
  for (int i = 0; i < SLOTS; i++) requests[i] = MPI_REQUEST_NULL;
  for (int i = 1; i < 3; i++) {
    MPI_Irecv(&in[i], 1, MPI_INT, left, i, WORLD, &requests[i]);
    MPI_Isend(&rank, 1, MPI_INT, right, i, WORLD, &requests[3 + i]);
  }
  for (int pending = 4; pending > 0;) {
    const int count = complete(form, requests, indices, ignore ? MPI_STATUSES_IGNORE : statuses);
    for (int i = 0; i < count; i++) {
      const int slot = indices[i];
      CHECK(requests[slot] == MPI_REQUEST_NULL);
      if (slot % 3 == 0) {
        CHECK(ignore || is_empty(&statuses[i]));
        continue;
      }
      if (slot < 3) CHECK(in[slot] == left && (ignore || describes(&statuses[i], left, slot, 1)));
      pending--;
    }
  }
}

static void complete_nothing(int length) {
  MPI_Request none[2] = {MPI_REQUEST_NULL, MPI_REQUEST_NULL};
  MPI_Status statuses[2];
  int flag, index, count, indices[2];
  MPI_Waitall(length, none, statuses);
  MPI_Testall(length, none, &flag, statuses);
  CHECK(flag);
  MPI_Waitany(length, none, &index, statuses);
  CHECK(index == MPI_UNDEFINED);
  MPI_Testany(length, none, &index, &flag, statuses);
  CHECK(flag && index == MPI_UNDEFINED);
  MPI_Waitsome(length, none, &count, indices, statuses);
  CHECK(count == MPI_UNDEFINED);
  MPI_Testsome(length, none, &count, indices, statuses);
  CHECK(count == MPI_UNDEFINED);
}

PROGRAM() {
  for (int form = 0; form < FORMS; form++) {
    exchange(form, false);
    exchange(form, true);
  }
  complete_nothing(0);
  complete_nothing(2);
}
