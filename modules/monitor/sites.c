#include "monitor/sites.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <stdio.h>
#include <string.h>
#include <unwind.h>

#include "monitor/call.h"
#include "monitor/map.h"
#include "wire/stack.h"

static ppc_map numbers;
static uint32_t sites;

static uint32_t intern(const char *name, void *const *returns, int count) {
  if (!ppc_link_is_open()) return 0;
  // When a recursion has used up half the numbers, the rest tell only the innermost frame.
  if (sites >= PPC_MAX_SITES / 2 && count > 1 && count <= PPC_SITE_FRAMES) count = 1;
  uint64_t key = ppc_mix_bytes((uintptr_t)name, returns, count * sizeof *returns);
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

typedef struct {
  ppc_call *call;
  void *returns[PPC_SITE_FRAMES];
  int count;
} walk;

static _Unwind_Reason_Code visit_frame(struct _Unwind_Context *context, void *data) {
  walk *state = data;
  void *address = (void *)_Unwind_GetIP(context);
  if (state->count == 0 && address != state->call->caller) return _URC_NO_REASON;
  // The unwinder's "CFA" of a frame is the base of the frame that it called.
  if (state->count > 0) state->call->frame_bases[state->call->frames++] = _Unwind_GetCFA(context);
  if (state->count == PPC_SITE_FRAMES) return _URC_END_OF_STACK;
  state->returns[state->count++] = address;
  return _URC_NO_REASON;
}

uint32_t ppc_site_here(void) {
  ppc_call *call = ppc_current_call();
  if (!call) return ppc_site_named("MPI");
  if (call->site) return call->site;
  walk state = {call, {call->caller}, 0};
  call->frames = 0;
  _Unwind_Backtrace(visit_frame, &state);
  return call->site = intern(call->name, state.returns, state.count ? state.count : 1);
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
