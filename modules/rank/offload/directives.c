// What each directive does. A codelet always runs at its call; what `asynchronous` puts off is the
// arrival of its results, so that a read before `synchronize` finds none on any machine.
#include "rank/offload/runtime.h"

typedef struct ppc_hmpp_holder {
  struct ppc_hmpp_holder *next;
  const char *name;
  int has_allocated;  // by a directive. Otherwise each use takes the device anew.
  int has_released;
} ppc_hmpp_holder;

static ppc_hmpp_holder *ppc_hmpp_holders;
static ppc_hmpp_site *ppc_hmpp_handed;
static ppc_hmpp_site *ppc_hmpp_running;  // on the device

void ppc_hmpp_leave_site(ppc_hmpp_site *site) {
  site->outer = ppc_hmpp_handed;
  ppc_hmpp_handed = site;
}

ppc_hmpp_site *ppc_hmpp_take_site(void) {
  ppc_hmpp_site *site = ppc_hmpp_handed;
  ppc_hmpp_handed = site->outer;
  return site;
}

int ppc_hmpp_is_offloading(void) { return ppc_hmpp_running != NULL; }

void ppc_hmpp_describe(ppc_hmpp_argument *argument, void *host, long long element, long long unit,
                       long long count, long long declared) {
  int has_extent = (argument->traits & PPC_HMPP_HAS_EXTENT) != 0;
  if (!argument->host && argument->traits & PPC_HMPP_HAS_ACTUAL) argument->host = host;
  if (argument->count < 0 && has_extent) argument->count = count;
  argument->bytes = argument->count < 0 ? -1 : argument->count * unit;
  argument->room = has_extent ? declared : -1;
  argument->element = element;
  argument->device = host;
}

static ppc_hmpp_holder *ppc_hmpp_holder_of(const char *name) {
  ppc_hmpp_holder *holder = ppc_hmpp_holders;
  while (holder && !ppc_hmpp_same(holder->name, name)) holder = holder->next;
  if (holder) return holder;
  holder = ppc_hmpp_zeros(sizeof *holder);
  *holder = (ppc_hmpp_holder){ppc_hmpp_holders, name, 0, 0};
  return ppc_hmpp_holders = holder;
}

void ppc_hmpp_forget_releases(void) {
  for (ppc_hmpp_holder *holder = ppc_hmpp_holders; holder; holder = holder->next)
    holder->has_allocated = holder->has_released = 0;
}

static void ppc_hmpp_check_release(const ppc_hmpp_site *site) {
  ppc_hmpp_holder *holder = ppc_hmpp_holder_of(site->owner);
  if (holder->has_released && (holder->has_allocated || site->action == PPC_HMPP_DOWNLOAD)) {
    const ppc_hmpp_argument *lost = NULL;
    for (int i = 0; i < site->count; i++) {
      const ppc_hmpp_argument *argument = &site->arguments[i];
      if (argument->traits & PPC_HMPP_IS_NAMED &&
          (!lost || (lost->traits & PPC_HMPP_GOES_UP && !(argument->traits & PPC_HMPP_GOES_UP))))
        lost = argument;
    }
    if (lost) ppc_hmpp_fail(PPC_HMPP_WAS_RELEASED, ppc_hmpp_place_of(site, lost));
  }
  holder->has_released = 0;
}

// Completes an argument from what earlier directives have said. Returns whether that was enough.
static int ppc_hmpp_complete(const ppc_hmpp_site *site, ppc_hmpp_argument *argument) {
  ppc_hmpp_slot *slot = ppc_hmpp_slot_of(site->owner, argument->slot);
  if (!argument->host && site->action != PPC_HMPP_CALL) argument->host = slot->host;
  if (argument->bytes < 0) {
    int is_shorter =
        slot->allocated >= 0 && (argument->room < 0 || slot->allocated < argument->room);
    argument->bytes = is_shorter ? slot->allocated : argument->room;
  }
  if (argument->bytes < 0 && (argument->host == slot->host || site->action != PPC_HMPP_UPLOAD))
    argument->bytes = slot->bytes;
  if (argument->bytes < 0 || (!argument->host && argument->bytes > 0)) return 0;
  if (slot->allocated > argument->room) argument->room = slot->allocated;
  slot->host = argument->host;
  slot->bytes = argument->bytes;
  return 1;
}

static void ppc_hmpp_reserve(const ppc_hmpp_site *site, const ppc_hmpp_argument *argument) {
  ppc_hmpp_slot *slot = ppc_hmpp_slot_of(site->owner, argument->slot);
  if (argument->host) slot->host = argument->host;
  if (argument->bytes >= 0) slot->allocated = argument->bytes;
  slot->was_released = 0;
}

static void ppc_hmpp_load(const ppc_hmpp_site *site, ppc_hmpp_argument *argument) {
  if (ppc_hmpp_complete(site, argument)) {
    ppc_hmpp_upload(ppc_hmpp_view_of(site, argument));
  } else {
    ppc_hmpp_slot_of(site->owner, argument->slot)->wanted = ppc_hmpp_place_of(site, argument);
  }
}

// A buffer that goes by its name belongs to the array of its last use.
static void ppc_hmpp_store(const ppc_hmpp_site *site, ppc_hmpp_argument *argument) {
  const ppc_hmpp_slot *slot = ppc_hmpp_slot_of(site->owner, argument->slot);
  if (!(argument->traits & PPC_HMPP_IS_MIRROR) && slot->host && slot->bytes >= 0) {
    if (argument->host == argument->device) argument->host = slot->host;
    if (argument->count < 0) argument->bytes = slot->bytes;
  }
  if (!ppc_hmpp_complete(site, argument)) return;
  ppc_hmpp_view view = ppc_hmpp_view_of(site, argument);
  int has_come = slot->awaited.buffer == view.buffer && slot->awaited.host == view.host;
  ppc_hmpp_await(site->owner, site->label);
  if (!has_come || view.buffer->is_ahead) ppc_hmpp_download(view);
}

static void ppc_hmpp_check_aliases(const ppc_hmpp_site *site) {
  for (int i = 0; i < site->count; i++) {
    const ppc_hmpp_argument *one = &site->arguments[i];
    for (int j = 0; j < site->count && one->traits & PPC_HMPP_CHANGES; j++) {
      const ppc_hmpp_argument *other = &site->arguments[j];
      if (j != i && one->host == other->host && one->bytes > 0 && other->bytes > 0 &&
          other->traits & (PPC_HMPP_IS_READ | PPC_HMPP_CHANGES))
        ppc_hmpp_fail(PPC_HMPP_ALIASED, ppc_hmpp_place_of(site, one));
    }
  }
}

static void ppc_hmpp_bring_up(const ppc_hmpp_site *site, ppc_hmpp_argument *argument) {
  if (ppc_hmpp_is_repaired(argument->slot))
    argument->traits |= PPC_HMPP_GOES_UP | PPC_HMPP_COMES_DOWN;
  ppc_hmpp_slot *slot = ppc_hmpp_slot_of(site->owner, argument->slot);
  ppc_hmpp_view view = ppc_hmpp_view_of(site, argument);
  if (slot->wanted.line) {
    ppc_hmpp_view early = view;
    early.place = slot->wanted;
    ppc_hmpp_upload(early);
    slot->wanted.line = 0;
  }
  if (argument->traits & PPC_HMPP_GOES_UP) {
    ppc_hmpp_upload(view);
  } else if (!view.buffer->has_data && argument->traits & PPC_HMPP_IS_READ_FIRST) {
    ppc_hmpp_remark(slot->was_released ? PPC_HMPP_WAS_RELEASED : PPC_HMPP_NEVER_UPLOADED,
                    view.place, view.bytes);
  } else if (argument->traits & PPC_HMPP_IS_READ_FIRST && ppc_hmpp_host_has_changed(view)) {
    ppc_hmpp_remark(PPC_HMPP_STALE_ON_DEVICE, view.place, view.bytes);
  }
}

static void ppc_hmpp_bring_down(const ppc_hmpp_site *site, const ppc_hmpp_argument *argument) {
  ppc_hmpp_view view = ppc_hmpp_view_of(site, argument);
  int changes = (argument->traits & PPC_HMPP_MAY_CHANGE) != 0;
  if (changes) {
    view.buffer->has_data = view.buffer->is_ahead = 1;
    view.buffer->writer = view.place;
  }
  if (!(argument->traits & PPC_HMPP_COMES_DOWN)) {
    if (changes) ppc_hmpp_remark(PPC_HMPP_STALE_ON_HOST, view.place, view.bytes);
  } else if (!site->is_asynchronous || ppc_hmpp_is_repaired(argument->slot)) {
    ppc_hmpp_download(view);
  } else {
    ppc_hmpp_slot *slot = ppc_hmpp_slot_of(site->owner, argument->slot);
    if (slot->awaited.buffer && slot->awaited.host != view.host) ppc_hmpp_download(slot->awaited);
    slot->awaited = view;
    slot->awaited_label = site->label;
    if (changes) ppc_hmpp_remark(PPC_HMPP_READ_EARLY, view.place, view.bytes);
  }
}

static void ppc_hmpp_begin_call(ppc_hmpp_site *site) {
  ppc_hmpp_await(site->owner, site->label);
  for (int i = 0; i < site->count; i++) {
    if (!ppc_hmpp_complete(site, &site->arguments[i]))
      ppc_hmpp_fail(PPC_HMPP_NO_SIZE, ppc_hmpp_place_of(site, &site->arguments[i]));
  }
  ppc_hmpp_check_aliases(site);
  for (int i = 0; i < site->count; i++) ppc_hmpp_bring_up(site, &site->arguments[i]);
  // Only now, since a buffer moves when it grows.
  for (int i = 0; i < site->count; i++) {
    ppc_hmpp_view view = ppc_hmpp_view_of(site, &site->arguments[i]);
    site->arguments[i].device = view.buffer->device + view.offset;
  }
  ppc_hmpp_running = site;
}

static int ppc_hmpp_call(ppc_hmpp_site *site) {
  if (!site->is_wanted || ppc_hmpp_is_repaired(NULL)) {
    ppc_hmpp_holder_of(site->owner)->has_released = 0;
    return site->runs++ == 0;
  }
  if (site->runs == 0) {
    ppc_hmpp_check_release(site);
    ppc_hmpp_begin_call(site);
  }
  if (ppc_hmpp_prepare_run(site)) return ++site->runs;
  ppc_hmpp_running = NULL;
  for (int i = 0; i < site->count; i++) ppc_hmpp_bring_down(site, &site->arguments[i]);
  return 0;
}

int ppc_hmpp_run(ppc_hmpp_site *site) {
  if (site->action == PPC_HMPP_CALL) return ppc_hmpp_call(site);
  if (ppc_hmpp_is_repaired(NULL)) return 0;
  ppc_hmpp_holder *holder = ppc_hmpp_holder_of(site->owner);
  if (site->action == PPC_HMPP_WAIT) {
    ppc_hmpp_await(site->owner, site->label);
  } else if (site->action == PPC_HMPP_RELEASE) {
    ppc_hmpp_free_all(site->owner);
    holder->has_released = 1;
  } else if (site->action == PPC_HMPP_ALLOCATE) {
    holder->has_allocated = 1;
    holder->has_released = 0;
  } else {
    ppc_hmpp_check_release(site);
  }
  for (int i = 0; i < site->count; i++) {
    ppc_hmpp_argument *argument = &site->arguments[i];
    if (!(argument->traits & PPC_HMPP_IS_NAMED)) continue;
    if (!argument->element) argument->bytes = argument->room = -1;  // It was not described.
    if (site->action == PPC_HMPP_ALLOCATE) ppc_hmpp_reserve(site, argument);
    if (site->action == PPC_HMPP_UPLOAD) ppc_hmpp_load(site, argument);
    if (site->action == PPC_HMPP_DOWNLOAD) ppc_hmpp_store(site, argument);
  }
  return 0;
}

void *ppc_hmpp_resident(const char *name, const char *slot, unsigned traits, void *host,
                        long long element, long long unit, long long count, long long declared) {
  const ppc_hmpp_site *site = ppc_hmpp_running;
  if (!site || ppc_hmpp_is_repaired(slot)) return host;
  ppc_hmpp_argument resident = {.name = name, .slot = slot, .count = -1};
  resident.traits = traits & ~(unsigned)(PPC_HMPP_GOES_UP | PPC_HMPP_COMES_DOWN);
  ppc_hmpp_describe(&resident, host, element, unit, count, declared);
  if (!ppc_hmpp_complete(site, &resident))
    ppc_hmpp_fail(PPC_HMPP_NO_SIZE, ppc_hmpp_place_of(site, &resident));
  ppc_hmpp_bring_up(site, &resident);
  ppc_hmpp_bring_down(site, &resident);
  ppc_hmpp_view view = ppc_hmpp_view_of(site, &resident);
  return view.buffer->device + view.offset;
}

void ppc_hmpp_peek(void *copy, void *resident, long long bytes) {
  if (ppc_hmpp_running) ppc_hmpp_from_device(copy, resident, bytes);
  if (!ppc_hmpp_running) __builtin_memcpy(copy, resident, bytes);
}

void ppc_hmpp_poke(void *resident, void *copy, long long bytes) {
  if (ppc_hmpp_running) ppc_hmpp_to_device(resident, copy, bytes);
  if (!ppc_hmpp_running) __builtin_memcpy(resident, copy, bytes);
}
