#include "rank/monitor/sites.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <stdio.h>
#include <string.h>
#include <unwind.h>

#include "rank/link/fault.h"
#include "rank/link/stack.h"
#include "rank/monitor/call.h"
#include "rank/monitor/link.h"
#include "rank/monitor/map.h"

enum { WALK_SETS = 16, WALKS_IN_A_SET = 4 };

static ppc_map numbers;
static uint32_t sites;

static uint32_t intern(const char *name, void *const *returns, int count) {
  if (!ppc_link_is_open()) return 0;
  // When a recursion has used up half the numbers, the rest tell only the innermost frame.
  if (sites >= PPC_MAX_SITES / 2 && count > 1 && count <= PPC_SITE_FRAMES) count = 1;
  uint64_t key = ppc_mix_bytes(ppc_mix(0, (uintptr_t)name), returns, count * sizeof *returns);
  uint32_t number = (uint32_t)(uintptr_t)ppc_map_get(&numbers, key);
  if (number || sites == PPC_MAX_SITES) return number;
  ppc_event_site site = {0};
  snprintf(site.call, sizeof site.call, "%s", name);
  ppc_stack_describe(&site.stack, returns, count);
  ppc_link_send(PPC_EVENT_SITE, &site, sizeof site, NULL, 0);
  ppc_map_put(&numbers, key, (void *)(uintptr_t)++sites);
  return sites;
}

uint32_t ppc_site_named(const char *name) {
  void *returns[PPC_STACK_DEPTH];
  return intern(name, returns, backtrace(returns, PPC_STACK_DEPTH));
}

uint32_t ppc_site_interrupted(const char *name, const void *context) {
  enum { HANDLER_FRAMES = 8 };
  void *returns[PPC_STACK_DEPTH];
  int count = ppc_fault_backtrace(returns, context);
  int first = 0;
  while (first < count - 1 && first < HANDLER_FRAMES &&
         (char *)returns[first] - 1 != ppc_interrupted_instruction(context))
    first++;
  return intern(name, returns + first, count - first);
}

// A call stack, as it was last seen from one place on the thread's stack.
typedef struct {
  const ppc_call *call;
  const char *name;
  uint32_t site;
  int count;
  void *returns[PPC_SITE_FRAMES];
  ppc_frames frames;
} walk;

static _Unwind_Reason_Code visit_frame(struct _Unwind_Context *context, void *data) {
  walk *state = data;
  void *address = (void *)_Unwind_GetIP(context);
  if (state->count == 0 && address != state->call->caller) return _URC_NO_REASON;
  // The unwinder's "CFA" of a frame is the base of the frame that it called.
  if (state->count > 0) state->frames.bases[state->frames.count++] = _Unwind_GetCFA(context);
  if (state->count == PPC_SITE_FRAMES || !address) return _URC_END_OF_STACK;
  state->returns[state->count++] = address;
  return _URC_NO_REASON;
}

// Unwinding would be a tenth of a call's time. On x86, each frame's return address lies just below
// its base, so a stack is known again by a few reads. Elsewhere this is never true.
static bool is_unchanged(const walk *seen, const ppc_call *call) {
  if (seen->call != call || seen->name != call->name || seen->returns[0] != call->caller)
    return false;
  for (int i = 1; i < seen->count; i++) {
    if (((void **)seen->frames.bases[i - 1])[-1] != seen->returns[i]) return false;
  }
  return true;
}

uint32_t ppc_site_here(void) {
  static _Thread_local walk recent[WALK_SETS][WALKS_IN_A_SET];
  static unsigned turn;
  ppc_call *call = ppc_current_call();
  if (!call) return ppc_site_named("MPI");
  if (call->site) return call->site;
  walk *set = recent[ppc_mix((uintptr_t)call, (uintptr_t)call->caller) % WALK_SETS];
  walk *state = set;
  while (state < set + WALKS_IN_A_SET && !is_unchanged(state, call)) state++;
  if (state == set + WALKS_IN_A_SET) {
    state = &set[turn++ % WALKS_IN_A_SET];
    *state = (walk){.call = call, .name = call->name, .returns = {call->caller}};
    _Unwind_Backtrace(visit_frame, state);
    state->site = intern(call->name, state->returns, state->count ? state->count : 1);
  }
  call->frames = state->frames;
  return call->site = state->site;
}

bool ppc_is_inside_mpi(const void *address) {
  static ppc_map answers;
  uintptr_t answer = (uintptr_t)ppc_map_get(&answers, (uintptr_t)address);
  if (!answer) {
    Dl_info info;
    const char *name = dladdr(address, &info) ? strrchr(info.dli_fname, '/') : NULL;
    answer = 1 + (name && (strstr(name, "/libmpi.so") || strstr(name, "/libmpich.so") ||
                           strstr(name, "/mca_")));
    ppc_map_put(&answers, (uintptr_t)address, (void *)answer);
  }
  return answer == 2;
}
