#include "rank/clock/profile.h"

#include <dlfcn.h>
#include <link.h>
#include <math.h>
#include <string.h>
#include <unwind.h>

#include "rank/clock/processor.h"

enum { MOST_FRAMES = 64 };

static ppc_wire_account *filled;
static double ticks[PPC_MOST_TICKS + 1];
static double first_time;
static uintptr_t main_thread;
static uintptr_t code_base;
static uintptr_t code_end;

void ppc_profile_open(ppc_wire_account *account, double tick_seconds, double origin) {
  filled = account;
  main_thread = ppc_own_context().thread_pointer;
  for (int i = 0; i < PPC_MOST_TICKS; i++)
    ticks[i] = origin + ppc_tick_after(i ? ticks[i - 1] - origin : 0, tick_seconds);
  first_time = origin;
  ticks[PPC_MOST_TICKS] = INFINITY;
}

void ppc_profile_watch(void *object) {
  struct link_map *map = NULL;
  dlinfo(object, RTLD_DI_LINKMAP, &map);
  code_base = map->l_addr;
  code_end = (uintptr_t)map->l_ld;  // It follows the code.
}

double ppc_tick_time(int tick) { return ticks[tick]; }

typedef struct {
  uint32_t calls[MOST_FRAMES];  // of the task's, innermost first
  int depth;
  int frames;
  bool was_outside;
  int region;  // where the calls start that lead to a library which calls the task back, or 0
} walk;

static _Unwind_Reason_Code note_frame(struct _Unwind_Context *frame, void *data) {
  walk *state = data;
  uintptr_t call = _Unwind_GetIP(frame) - 1;
  bool is_inside = call >= code_base && call < code_end;
  if (is_inside && state->was_outside) state->region = state->depth;
  if (is_inside) state->calls[state->depth++] = (uint32_t)(call - code_base);
  state->was_outside = !is_inside;
  return ++state->frames < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

// A deep stack keeps its two ends, since the library's templates may fill the inner one.
static ppc_wire_spot spot_of(const uint32_t *calls, int depth) {
  ppc_wire_spot spot = {0};
  for (int i = 0; i < depth && i < PPC_SPOT_DEPTH; i++)
    spot.calls[i] =
        calls[depth > PPC_SPOT_DEPTH && i >= PPC_SPOT_DEPTH / 2 ? depth - PPC_SPOT_DEPTH + i : i];
  return spot;
}

// A pool's idle thread has no call of the task's on its stack. It waits at the parallel construct
// that the main thread was last seen in.
static ppc_wire_spot find_spot(bool is_running) {
  static ppc_wire_spot last_region;
  walk state = {0};
  if (is_running) _Unwind_Backtrace(note_frame, &state);
  if (state.region && ppc_own_context().thread_pointer == main_thread)
    last_region = spot_of(state.calls + state.region, state.depth - state.region);
  last_region.is_idle = true;
  return state.depth ? spot_of(state.calls, state.depth) : last_region;
}

static void add_spot(ppc_wire_spot spot) {
  for (ppc_wire_spot *known = filled->spots; known < filled->spots + PPC_MOST_SPOTS; known++) {
    if (known->ps && (known->waits != spot.waits || known->is_idle != spot.is_idle ||
                      memcmp(known->calls, spot.calls, sizeof spot.calls) != 0))
      continue;
    spot.ps += known->ps;
    *known = spot;
    return;
  }
}

void ppc_profile_until(int *tick, double time, bool waits, bool is_running) {
  int first = *tick;
  for (; ticks[*tick] <= time; ++*tick)
    filled->computing[*tick] += !waits && filled->computing[*tick] < UINT8_MAX;
  if (*tick == first) return;
  ppc_wire_spot spot = find_spot(is_running);
  spot.waits = waits;
  spot.ps = (uint64_t)((ticks[*tick - 1] - (first ? ticks[first - 1] : first_time)) * 1e12);
  if (spot.calls[0]) add_spot(spot);
}
