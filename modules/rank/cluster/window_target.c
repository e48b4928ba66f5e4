#include <string.h>

#include "rank/cluster/window.h"

typedef struct {
  int origin;
  ppc_access access;
} locker;

typedef struct {
  int holders;
  bool is_exclusive;
  int waiting;
  locker queue[PPC_MAX_SIMULATED_RANKS];
} lock;

static void reply(const ppc_exposure *window, int origin, const ppc_access *access,
                  ppc_block data) {
  ppc_address to = ppc_address_in(window->comm, PPC_TASK_CONTEXT, origin, access->reply_tag);
  ppc_request_forget(ppc_start_send(to, data, PPC_STANDARD, 0));
}

static void grant(const ppc_exposure *window, lock *state) {
  while (state->waiting > 0) {
    locker next = state->queue[0];
    bool is_exclusive = next.access.kind == PPC_ACCESS_LOCK;
    if (state->holders > 0 && (is_exclusive || state->is_exclusive)) return;
    memmove(state->queue, state->queue + 1, --state->waiting * sizeof next);
    state->holders++;
    state->is_exclusive = is_exclusive;
    reply(window, next.origin, &next.access, PPC_BYTES(NULL, 0));
  }
}

static void change(const ppc_access *access, char *values, char *given) {
  if (access->kind == PPC_ACCESS_SWAP_IF) {
    if (memcmp(values, given + access->bytes, access->bytes) == 0)
      memcpy(values, given, access->bytes);
  } else if (access->op == MPI_REPLACE) {
    memcpy(values, given, access->bytes);
  } else if (access->op != MPI_NO_OP) {
    size_t each = ppc_block_bytes(PPC_BLOCK(NULL, 1, access->element));
    ppc_block old =
        ppc_block_like(PPC_BLOCK(NULL, (MPI_Count)(access->bytes / each), access->element));
    ppc_block added = ppc_block_like(old);
    ppc_block_unpack(old, values, access->bytes);
    ppc_block_unpack(added, given, access->bytes);
    ppc_block_combine(old, added, access->op);
    ppc_block_pack(old, values);
    ppc_block_free(old);
    ppc_block_free(added);
  }
}

static void apply(const ppc_exposure *window, int origin, char *message, size_t size) {
  const ppc_access *access = (const ppc_access *)message;
  size_t bytes = access->bytes;
  char *place = window->base + access->place * window->unit;
  int32_t *offsets = access->has_offsets ? PPC_NEW_ARRAY(int32_t, bytes) : NULL;
  if (offsets) memcpy(offsets, message + size - bytes * sizeof *offsets, bytes * sizeof *offsets);
  char *before = malloc(2 * bytes + 1);
  for (size_t i = 0; i < bytes; i++) before[i] = place[offsets ? offsets[i] : (MPI_Aint)i];
  char *after = memcpy(before + bytes, before, bytes);
  change(access, after, message + sizeof *access);
  for (size_t i = 0; access->op != MPI_NO_OP && i < bytes; i++)
    place[offsets ? offsets[i] : (MPI_Aint)i] = after[i];
  reply(window, origin, access, PPC_BYTES(before, access->fetches ? bytes : 0));
  free(before);
  free(offsets);
}

void ppc_serve_window(void *exposure) {
  const ppc_exposure *window = exposure;
  lock *state = PPC_NEW(lock);
  ppc_address anyone =
      ppc_address_in(window->comm, PPC_TASK_CONTEXT, MPI_ANY_SOURCE, PPC_TAG_ACCESS);
  for (bool is_open = true; is_open;) {
    ppc_request *receive = ppc_start_asking(PPC_ORDER_RECEIVE, anyone);
    ppc_request_await(receive);
    char *message = receive->payload;
    receive->payload = NULL;
    ppc_envelope envelope = ppc_request_finish(receive).envelope;
    const ppc_access *access = (const ppc_access *)message;
    is_open = access->kind != PPC_ACCESS_END;
    if (access->kind == PPC_ACCESS_LOCK || access->kind == PPC_ACCESS_SHARED_LOCK) {
      state->queue[state->waiting++] = (locker){(int)envelope.source, *access};
    } else {
      state->holders -= access->kind == PPC_ACCESS_UNLOCK;
      apply(window, (int)envelope.source, message, envelope.payload);
    }
    grant(window, state);
    free(message);
  }
  free(state);
}
