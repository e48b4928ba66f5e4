// The calls that make and free windows, and that open and close their epochs.
#include <stdlib.h>
#include <string.h>

#include "rank/monitor/access.h"
#include "rank/monitor/collective.h"
#include "rank/monitor/placement.h"
#include "rank/monitor/sites.h"
#include "rank/monitor/transfer.h"
#include "rank/monitor/waiting.h"

// A larger window is not compared from fence to fence.
enum { MOST_COMPARED_BYTES = 4 << 20 };

// To the coordinator, posting and completing are messages without data.
enum { TAG_POSTED, TAG_COMPLETED };

static int check_exposure(MPI_Comm comm, ppc_exposure own) {
  if (own.bytes < 0)
    return ppc_refuse(comm, MPI_ERR_SIZE, "the size is negative (%lld).", (long long)own.bytes);
  return own.unit > 0 ? MPI_SUCCESS
                      : ppc_refuse(comm, MPI_ERR_DISP,
                                   "the unit of displacements is %lld, but it must be at least 1.",
                                   (long long)own.unit);
}

static int check_memory(MPI_Comm comm, void *base, MPI_Aint bytes) {
  if (!base && bytes > 0)
    return ppc_refuse(comm, MPI_ERR_BUFFER, "the base is NULL, but the size is %lld.",
                      (long long)bytes);
  ppc_array_locate(base, bytes, PPC_WINDOW_MEMORY);
  return MPI_SUCCESS;
}

static void note_buffer(const char *start, size_t bytes, bool writes) {
  const ppc_window *window = ppc_window_at(start);
  if (window)
    ppc_window_report_use(
        window, start, bytes,
        (ppc_event_access){.site = ppc_site_here(), .means = PPC_BY_BUFFER, .writes = writes});
}

static ppc_window *follow(MPI_Win mpi, MPI_Comm comm, ppc_comm *parent, void *base,
                          ppc_exposure own) {
  ppc_window *window = ppc_window_adopt(mpi);
  if (!parent) {
    ppc_window_forget(window);
    return NULL;
  }
  MPI_Group group;
  PMPI_Comm_group(comm, &group);
  ppc_comm_of_group(&window->members, group, parent, PPC_LABEL_WINDOW);
  PMPI_Group_free(&group);
  window->peers = calloc(parent->size, sizeof *window->peers);
  window->exposures = calloc(parent->size, sizeof *window->exposures);
  PPC_UNLOCKED(
      PMPI_Allgather(&own, sizeof own, MPI_BYTE, window->exposures, sizeof own, MPI_BYTE, comm));
  window->base = base;
  ppc_process.on_use = note_buffer;
  ppc_link_keep_order();
  ppc_link_send(PPC_EVENT_WINDOW, &window->members.key, sizeof window->members.key, NULL, 0);
  ppc_collective_meet_on(&window->members, 0);  // so that no access comes before that event
  return window;
}

#define MAKES(name, parameters, arguments, checks, memory, exposure, shares) \
  PPC_WRAPPER int MPI_##name parameters {                                    \
    PPC_CALL("MPI_" #name);                                                  \
    ppc_comm *parent = NULL;                                                 \
    PPC_TRY(ppc_refuse_null(MPI_COMM_WORLD, win, "the window"));             \
    PPC_TRY(ppc_comm_resolve(comm, &parent));                                \
    checks;                                                                  \
    PPC_TRY(ppc_collective_meet(comm, 0, &parent));                          \
    ppc_process.uses_unchecked = true;                                       \
    PPC_TRY(PPC_UNLOCKED(PMPI_##name arguments));                            \
    ppc_window *window = follow(*win, comm, parent, memory, exposure);       \
    if (window) window->is_shared = shares;                                  \
    return MPI_SUCCESS;                                                      \
  }

// clang-format off
#define OWN ((ppc_exposure){size, unit})
#define ALLOCATES(name, UNIT, shares)                                                              \
  MAKES(name, (MPI_Aint size, UNIT unit, MPI_Info info, MPI_Comm comm, void *base, MPI_Win *win),  \
        (size, unit, info, comm, base, win),                                                       \
        PPC_TRY(check_exposure(comm, OWN)); PPC_TRY(ppc_refuse_null(comm, base, "the base")),      \
        *(void **)base, OWN, shares)
#define WINDOWS(suffix, UNIT)                                                                      \
  MAKES(Win_create##suffix, (void *base, MPI_Aint size, UNIT unit, MPI_Info info, MPI_Comm comm,   \
        MPI_Win *win), (base, size, unit, info, comm, win),                                        \
        PPC_TRY(check_exposure(comm, OWN)); PPC_TRY(check_memory(comm, base, size)), base, OWN, false) \
  ALLOCATES(Win_allocate##suffix, UNIT, false)                                                     \
  ALLOCATES(Win_allocate_shared##suffix, UNIT, true)

WINDOWS(, int)
MAKES(Win_create_dynamic, (MPI_Info info, MPI_Comm comm, MPI_Win *win), (info, comm, win), , NULL,
      ((ppc_exposure){-1, 1}), false)
#if MPI_VERSION >= 4
WINDOWS(_c, MPI_Aint)
#endif
// clang-format on

// Leaves the wrapper with `unchecked`, unless the window is checked.
#define WINDOW(name, unchecked)              \
  PPC_CALL(name);                            \
  ppc_window *window = NULL;                 \
  PPC_TRY(ppc_window_resolve(win, &window)); \
  if (!window || !window->is_checked) return PPC_UNLOCKED(unchecked)

// In `text`, '@' stands for the line of `other_site`. It does not return if `is_wrong`.
static void object_if(bool is_wrong, uint32_t other_site, const char *text) {
  if (is_wrong)
    ppc_complain(PPC_INVALID_ARGUMENT, ppc_site_here(), other_site, "%s: %s",
                 ppc_current_call()->name, text);
}

static void need_no_epoch_at(uint32_t open) {
  object_if(open, open, "the epoch that was opened at @ is still open.\nClose it first.");
}

static void need_none_kept(const ppc_window *window, const char *text) {
  object_if(window->first_kept, ppc_access_kept_at(window), text);
}

#define AFTER_A_FENCE "the access at @ is not complete.\nCall MPI_Win_fence first."

static int check_target(const ppc_window *window, int rank) {
  return rank >= 0 && rank < window->members.size
             ? MPI_SUCCESS
             : ppc_refuse(ppc_process.quiet_comm, MPI_ERR_RANK,
                          "the target is %d, but the ranks are 0 to %d.", rank,
                          window->members.size - 1);
}

PPC_WRAPPER int MPI_Win_set_errhandler(MPI_Win win, MPI_Errhandler handler) {
  PPC_CALL("MPI_Win_set_errhandler");
  ppc_window *window = NULL;
  PPC_TRY(ppc_window_resolve(win, &window));
  if (window && handler != MPI_ERRORS_ARE_FATAL) {
    window->is_checked = false;
    ppc_window_report_step(window, PPC_ANY, PPC_COMPLETES_ALL);
    PPC_TRY(ppc_accesses_release(window, PPC_ANY));
  }
  return PMPI_Win_set_errhandler(win, handler);
}

PPC_WRAPPER int MPI_Win_free(MPI_Win *win) {
  PPC_CALL("MPI_Win_free");
  ppc_window *window = NULL;
  PPC_TRY(ppc_refuse_null(MPI_COMM_WORLD, win, "the window"));
  PPC_TRY(ppc_window_resolve(*win, &window));
  if (window && window->is_checked) {
    need_no_epoch_at(ppc_window_open_epoch(window));
    need_none_kept(window, AFTER_A_FENCE);
  }
  if (window) {
    ppc_collective_meet_on(&window->members, 0);
    ppc_window_forget(window);
  }
  return PPC_UNLOCKED(PMPI_Win_free(win));
}

static void remember_memory(ppc_window *window) {
  MPI_Aint bytes = window->exposures[window->members.number].bytes;
  if (bytes <= 0 || bytes > MOST_COMPARED_BYTES || window->is_shared) return;
  if (!window->at_last_fence) window->at_last_fence = malloc(bytes);
  memcpy(window->at_last_fence, window->base, bytes);
}

PPC_WRAPPER int MPI_Win_fence(int assertion, MPI_Win win) {
  PPC_CALL("MPI_Win_fence");
  ppc_window *window = NULL;
  PPC_TRY(ppc_window_resolve(win, &window));
  if (!window) return PPC_UNLOCKED(PMPI_Win_fence(assertion, win));
  if (window->is_checked) {
    need_no_epoch_at(ppc_window_open_epoch(window));
    if (assertion & MPI_MODE_NOPRECEDE)
      need_none_kept(window,
                     "MPI_MODE_NOPRECEDE says that no access comes before, but one is at @.");
    if (!window->closed_at) ppc_window_report_stores(window);
  }
  ppc_window_report_step(window, PPC_ANY, PPC_COMPLETES_ALL);
  ppc_collective_meet_on(&window->members, 0);
  PPC_TRY(ppc_accesses_release(window, PPC_ANY));
  PPC_TRY(PPC_UNLOCKED(PMPI_Win_fence(assertion, win)));
  window->fences++;
  window->closed_at = assertion & MPI_MODE_NOSUCCEED ? ppc_site_here() : 0;
  if (!window->closed_at) remember_memory(window);
  return MPI_SUCCESS;
}

static void need_no_active_epoch(const ppc_window *window) {
  need_no_epoch_at(window->started_at);
  need_no_epoch_at(window->locked_all_at);
  if (!ppc_window_open_epoch(window)) need_none_kept(window, AFTER_A_FENCE);
}

// After MPI's own call, whose `error` it passes on.
static int note_seen(const ppc_window *window, int target, bool is_sure, int error) {
  if (is_sure || window->has_fetched) ppc_window_report_step(window, target, PPC_HAS_SEEN_TARGET);
  return error;
}

PPC_WRAPPER int MPI_Win_lock(int type, int rank, int assertion, MPI_Win win) {
  WINDOW("MPI_Win_lock", PMPI_Win_lock(type, rank, assertion, win));
  object_if(type != MPI_LOCK_SHARED && type != MPI_LOCK_EXCLUSIVE, 0,
            "the type must be MPI_LOCK_SHARED or MPI_LOCK_EXCLUSIVE.");
  if (rank == MPI_PROC_NULL) return PMPI_Win_lock(type, rank, assertion, win);
  PPC_TRY(check_target(window, rank));
  ppc_window_peer *peer = &window->peers[rank];
  need_no_epoch_at(peer->lock != PPC_NO_EPOCH ? peer->locked_at : 0);
  need_no_active_epoch(window);
  peer->lock = type == MPI_LOCK_SHARED ? PPC_UNDER_SHARED_LOCK : PPC_UNDER_EXCLUSIVE_LOCK;
  peer->locked_at = ppc_site_here();
  PPC_TRY(PPC_UNLOCKED(PMPI_Win_lock(type, rank, assertion, win)));
  if (type == MPI_LOCK_EXCLUSIVE) ppc_window_report_step(window, rank, PPC_HAS_SEEN_TARGET);
  return MPI_SUCCESS;
}

PPC_WRAPPER int MPI_Win_lock_all(int assertion, MPI_Win win) {
  WINDOW("MPI_Win_lock_all", PMPI_Win_lock_all(assertion, win));
  if (!window->posted_at) need_no_epoch_at(ppc_window_open_epoch(window));
  need_no_active_epoch(window);
  window->locked_all_at = ppc_site_here();
  return PPC_UNLOCKED(PMPI_Win_lock_all(assertion, win));
}

// `target` may be PPC_ANY, of which one at least must be locked.
static int complete_under_lock(ppc_window *window, int target, bool only_reads) {
  if (target != PPC_ANY) PPC_TRY(check_target(window, target));
  bool is_locked = false;
  for (int peer = 0; peer < window->members.size; peer++)
    is_locked |= (target == PPC_ANY || peer == target) &&
                 ppc_epoch_is_passive(ppc_window_epoch(window, peer));
  object_if(!is_locked, 0,
            "the target is not locked.\nCall MPI_Win_lock or MPI_Win_lock_all first.");
  ppc_window_report_step(window, target, only_reads ? PPC_COMPLETES_READS : PPC_COMPLETES_ALL);
  return ppc_accesses_release(window, target);
}

#define FLUSHES(name, only_reads)                                                   \
  PPC_WRAPPER int MPI_##name(int rank, MPI_Win win) {                               \
    WINDOW("MPI_" #name, PMPI_##name(rank, win));                                   \
    if (rank == MPI_PROC_NULL) return PMPI_##name(rank, win);                       \
    PPC_TRY(check_target(window, rank));                                            \
    PPC_TRY(complete_under_lock(window, rank, only_reads));                         \
    return note_seen(window, rank, false, PPC_UNLOCKED(PMPI_##name(rank, win)));    \
  }                                                                                 \
  PPC_WRAPPER int MPI_##name##_all(MPI_Win win) {                                   \
    WINDOW("MPI_" #name "_all", PMPI_##name##_all(win));                            \
    PPC_TRY(complete_under_lock(window, PPC_ANY, only_reads));                      \
    return note_seen(window, PPC_ANY, false, PPC_UNLOCKED(PMPI_##name##_all(win))); \
  }

FLUSHES(Win_flush, false)
FLUSHES(Win_flush_local, true)

PPC_WRAPPER int MPI_Win_unlock(int rank, MPI_Win win) {
  WINDOW("MPI_Win_unlock", PMPI_Win_unlock(rank, win));
  if (rank == MPI_PROC_NULL) return PMPI_Win_unlock(rank, win);
  PPC_TRY(check_target(window, rank));
  object_if(window->locked_all_at, window->locked_all_at,
            "the MPI_Win_lock_all at @ needs MPI_Win_unlock_all.");
  PPC_TRY(complete_under_lock(window, rank, false));
  bool orders =
      window->peers[rank].lock == PPC_UNDER_EXCLUSIVE_LOCK || rank == window->members.number;
  window->peers[rank].lock = PPC_NO_EPOCH;
  return note_seen(window, rank, orders, PPC_UNLOCKED(PMPI_Win_unlock(rank, win)));
}

PPC_WRAPPER int MPI_Win_unlock_all(MPI_Win win) {
  WINDOW("MPI_Win_unlock_all", PMPI_Win_unlock_all(win));
  object_if(!window->locked_all_at, 0, "no MPI_Win_lock_all comes before it.");
  PPC_TRY(complete_under_lock(window, PPC_ANY, false));
  window->locked_all_at = 0;
  return note_seen(window, PPC_ANY, false, PPC_UNLOCKED(PMPI_Win_unlock_all(win)));
}

// Marks the window's ranks that are in the group. The caller frees that.
static int find_members(const ppc_window *window, MPI_Group group, bool **chosen) {
  PPC_TRY(ppc_handle_check(ppc_process.quiet_comm, PPC_GROUP, PPC_KEY(group)));
  MPI_Group all;
  int size = 0;
  PPC_TRY(PMPI_Group_size(group, &size));
  PMPI_Win_get_group(window->mpi, &all);
  *chosen = calloc(window->members.size, sizeof **chosen);
  for (int i = 0; i < size; i++) {
    int number = MPI_UNDEFINED;
    PMPI_Group_translate_ranks(group, 1, &i, all, &number);
    object_if(number == MPI_UNDEFINED, 0, "the group has a rank that the window lacks.");
    if (number != MPI_UNDEFINED) (*chosen)[number] = true;
  }
  return PMPI_Group_free(&all);
}

PPC_WRAPPER int MPI_Win_post(MPI_Group group, int assertion, MPI_Win win) {
  WINDOW("MPI_Win_post", PMPI_Win_post(group, assertion, win));
  need_no_epoch_at(window->posted_at);
  bool *origins = NULL;
  PPC_TRY(find_members(window, group, &origins));
  int error = PPC_UNLOCKED(PMPI_Win_post(group, assertion, win));
  window->posted_at = ppc_site_here();
  for (int peer = 0; peer < window->members.size; peer++) {
    if (!origins[peer]) continue;
    ppc_operation_orphan(ppc_transfer_signal(&window->members, PPC_SEND, peer, TAG_POSTED));
    window->peers[peer].completion =
        ppc_transfer_signal(&window->members, PPC_RECEIVE, peer, TAG_COMPLETED);
  }
  free(origins);
  return error;
}

PPC_WRAPPER int MPI_Win_start(MPI_Group group, int assertion, MPI_Win win) {
  WINDOW("MPI_Win_start", PMPI_Win_start(group, assertion, win));
  if (!window->posted_at) need_no_epoch_at(ppc_window_open_epoch(window));
  need_no_active_epoch(window);
  bool *targets = NULL;
  PPC_TRY(find_members(window, group, &targets));
  window->started_at = ppc_site_here();
  for (int peer = 0; peer < window->members.size; peer++) {
    window->peers[peer].is_started = targets[peer];
    if (targets[peer])
      ppc_await_and_free(ppc_transfer_signal(&window->members, PPC_RECEIVE, peer, TAG_POSTED),
                         MPI_STATUS_IGNORE);
  }
  free(targets);
  return PPC_UNLOCKED(PMPI_Win_start(group, assertion, win));
}

PPC_WRAPPER int MPI_Win_complete(MPI_Win win) {
  WINDOW("MPI_Win_complete", PMPI_Win_complete(win));
  object_if(!window->started_at, 0, "no MPI_Win_start comes before it.");
  window->started_at = 0;
  ppc_window_report_step(window, PPC_ANY, PPC_COMPLETES_ALL);
  PPC_TRY(ppc_accesses_release(window, PPC_ANY));
  for (int peer = 0; peer < window->members.size; peer++) {
    if (window->peers[peer].is_started)
      ppc_operation_orphan(ppc_transfer_signal(&window->members, PPC_SEND, peer, TAG_COMPLETED));
  }
  return PPC_UNLOCKED(PMPI_Win_complete(win));
}

static int end_exposure(MPI_Win win, bool waits, int *done) {
  ppc_window *window = NULL;
  PPC_TRY(ppc_window_resolve(win, &window));
  if (window && !window->is_checked) window = NULL;
  object_if(window && !window->posted_at, 0, "no MPI_Win_post comes before it.");
  ppc_operations_update();
  *done = false;
  for (int peer = 0; window && peer < window->members.size; peer++) {
    ppc_operation **completion = &window->peers[peer].completion;
    if (!waits && ppc_operation_ungranted(*completion)) {
      ppc_poll_failed();
      return MPI_SUCCESS;
    }
    if (*completion) ppc_await_and_free(*completion, MPI_STATUS_IGNORE);
    *completion = NULL;
  }
  for (;; ppc_wait_for_mpi()) {
    PPC_TRY(PMPI_Win_test(win, done));
    if (*done && window) window->posted_at = 0;
    if (*done || !waits) return MPI_SUCCESS;
    ppc_poll_failed();
  }
}

PPC_WRAPPER int MPI_Win_wait(MPI_Win win) {
  PPC_CALL("MPI_Win_wait");
  return end_exposure(win, true, &(int){0});
}

PPC_WRAPPER int MPI_Win_test(MPI_Win win, int *flag) {
  PPC_CALL("MPI_Win_test");
  PPC_TRY(ppc_refuse_null(MPI_COMM_WORLD, flag, "the flag"));
  return end_exposure(win, false, flag);
}
