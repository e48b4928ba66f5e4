#include "rank/monitor/placement.h"

#include <string.h>

#include "rank/monitor/map.h"
#include "rank/monitor/memory.h"
#include "rank/monitor/sites.h"

// The dearer looks at a frame are for a site's first buffers.
enum {
  REMEMBERED_EVENTS = 1024,
  REMEMBERED_NAMES = 256,
  CLOSE_LOOKS = 8,
  MOST_SEARCHED_BYTES = 16 << 10
};

typedef struct {
  ppc_event_buffer event;
  const ppc_member *members;
  int member_count;
  bool is_upper_bound;
} report;

static bool deserves_close_look(uint32_t site) {
  static uint8_t looks[PPC_MAX_SITES + 1];
  return looks[site] < CLOSE_LOOKS && ++looks[site];
}

static void send_frame(const ppc_event_buffer *event) {
  const ppc_call *call = ppc_current_call();
  uintptr_t base = call->frames.bases[event->frame];
  uintptr_t low = event->frame ? call->frames.bases[event->frame - 1] : (uintptr_t)call;
  uint64_t words[PPC_FRAME_BYTES / sizeof(uint64_t)];
  size_t count = (base - low < sizeof words ? base - low : sizeof words) / sizeof *words;
  for (size_t i = 0; i < count; i++) words[i] = ((const volatile uint64_t *)base - count)[i];
  ppc_link_send(PPC_EVENT_FRAME, &(ppc_event_frame){base}, sizeof(ppc_event_frame), words,
                count * sizeof *words);
}

// Those of one buffer share the key that the first makes.
static void send_once(report *told) {
  static uint64_t sent[REMEMBERED_EVENTS];
  ppc_event_buffer *event = &told->event;
  size_t tail = told->member_count * sizeof *told->members;
  uint64_t hash = ppc_mix_bytes(ppc_mix_bytes(0, event, sizeof *event), told->members, tail) | 1;
  if (told->is_upper_bound && !event->key) event->key = hash;
  if (sent[hash / 2 % REMEMBERED_EVENTS] == hash) return;
  sent[hash / 2 % REMEMBERED_EVENTS] = hash;
  if (event->home == PPC_IN_FRAME && !*event->name && deserves_close_look(event->site))
    send_frame(event);
  ppc_link_send(PPC_EVENT_BUFFER, event, sizeof *event, told->members, tail);
}

// AddressSanitizer moves variables to where no offset in the frame finds them. It is slow to ask.
static uintptr_t name_variable(ppc_event_buffer *event, uintptr_t address) {
  static struct {
    uint64_t key;
    uintptr_t start;
    char name[sizeof event->name];
  } known[REMEMBERED_NAMES];
  uintptr_t call = (uintptr_t)ppc_current_call();
  uint64_t key = ppc_mix(ppc_mix(ppc_mix(0, address), call), event->site);
  __typeof__(*known) *slot = &known[key % REMEMBERED_NAMES];
  if (slot->key != key) {
    *slot = (__typeof__(*known)){key};
    slot->start = ppc_name_stack_variable(address, call, slot->name, sizeof slot->name);
  }
  memcpy(event->name, slot->name, sizeof event->name);
  return slot->start;
}

static bool find_variable_home(ppc_event_buffer *event, uintptr_t address) {
  const ppc_call *call = ppc_current_call();
  for (int i = 0; address > (uintptr_t)call && i < call->frames.count; i++) {
    if (address >= call->frames.bases[i]) continue;
    uintptr_t start = name_variable(event, address);
    event->home = PPC_IN_FRAME;
    event->frame = i;
    event->where = (int64_t)(address - (start ? start : call->frames.bases[i]));
    return true;
  }
  // The coordinator looks for the variable in the object that made the call.
  const ppc_image *program = ppc_main_program();
  if (!ppc_image_has(program, address) || !ppc_image_has(program, (uintptr_t)call->caller))
    return false;
  event->home = PPC_IN_PROGRAM;
  event->where = (int64_t)(address - program->bias);
  return true;
}

// A vector is its start, its end and the end of its capacity. A string has two sizes for the ends.
static void find_container(const report *buffer, uintptr_t address) {
  const ppc_call *call = ppc_current_call();
  uintptr_t top = call->frames.count ? call->frames.bases[call->frames.count - 1] : 0;
  uintptr_t end = address + buffer->event.needed;
  for (const volatile uintptr_t *words = (const uintptr_t *)call;
       (uintptr_t)(words + 3) <= top && (uintptr_t)words - (uintptr_t)call < MOST_SEARCHED_BYTES;
       words++) {
    bool is_string = words[0] == address && words[1] < address;
    uintptr_t used_end = is_string ? address + words[1] + 1 : words[1];
    uintptr_t capacity_end = is_string ? address + words[2] + 1 : words[2];
    if (!words[0] || words[0] > address || used_end < words[0] || used_end >= end ||
        capacity_end < end)
      continue;
    report container = {
        {buffer->event.key, buffer->event.site, PPC_CONTAINER, .needed = buffer->event.needed,
         .held = used_end > address ? used_end - address : 0, .writes = buffer->event.writes}};
    if (find_variable_home(&container.event, (uintptr_t)words)) send_once(&container);
  }
}

// Returns how many of the bytes are sure to be there.
static size_t locate(report *told, const char *address) {
  ppc_event_buffer *event = &told->event;
  event->site = ppc_site_here();
  bool is_variable = find_variable_home(event, (uintptr_t)address);
  ppc_memory_room there = ppc_room_at(address, event->needed, is_variable);
  bool is_short = there.bytes < event->needed;
  if (!is_variable) event->home = PPC_ELSEWHERE;
  if (is_variable || told->member_count > 0) send_once(told);
  if (is_short) {
    event->home = there.is_freed ? PPC_IN_FREED_BLOCK : PPC_IN_BLOCK;
    event->where = (int64_t)there.bytes;
    told->member_count = 0;
    send_once(told);
  } else if (!is_variable && event->role <= PPC_DATA_SPAN && deserves_close_look(event->site)) {
    find_container(told, (uintptr_t)address);
  }
  return is_short ? there.bytes : event->needed;
}

void ppc_array_locate(const void *array, MPI_Count bytes, ppc_buffer_role role) {
  if (array && bytes > 0) locate(&(report){{.role = role, .needed = bytes}}, array);
}

// A type with byte offsets may rightly gather several variables, unless it steps through an array.
static bool lies_in_one_variable(const ppc_region *region) {
  const ppc_datatype *type = region->type;
  if (!region->address || type->extent <= 0 || type->true_start < 0) return false;
  return !type->signature.has_addresses ||
         (region->count > 1 && type->true_start + type->true_extent <= type->extent);
}

// Those of its first element, each of which may be a variable of its own.
static void locate_members(const ppc_region *region) {
  const ppc_signature *signature = &region->type->signature;
  for (int i = 0; i < signature->member_count; i++) {
    ppc_member alone = {0, signature->members[i].values};
    report told = {{.site = ppc_site_here(),
                    .role = PPC_DATA_PART,
                    .needed = alone.values.count * ppc_basic_types[alone.values.basic].size,
                    .writes = region->writes},
                   &alone,
                   1};
    if (find_variable_home(&told.event, (uintptr_t)region->address + signature->members[i].offset))
      send_once(&told);
  }
}

static MPI_Count locate_region(const ppc_region *region, ppc_buffer_role role, uint64_t *key) {
  enum { MOST_COMPARED_VALUES = 64 };
  if (ppc_region_bytes(region) == 0) return region->count;
  const ppc_datatype *type = region->type;
  const ppc_signature *signature = &type->signature;
  bool is_whole = lies_in_one_variable(region);
  report told = {{.role = role, .writes = region->writes},
                 .is_upper_bound = key && ppc_region_is_dense(region)};
  if (is_whole)
    told.event.needed = type->true_start + (region->count - 1) * type->extent + type->true_extent;
  ppc_member run = {0};
  if (signature->member_count > 0) {
    told.members = signature->members;
    told.member_count = signature->member_count;
    told.event.is_struct = true;
    told.event.stride = is_whole && region->count > 1 ? type->extent : 0;
  } else if (signature->count == 1 && !signature->has_addresses && type->true_start == 0) {
    uint64_t values = ppc_region_is_dense(region) ? region->count * signature->repeats : 1;
    run.values = (ppc_type_run){signature->runs[0].basic,
                                values < MOST_COMPARED_VALUES ? values : MOST_COMPARED_VALUES};
    told.members = &run;
    told.member_count = 1;
  }
  size_t room =
      region->address && (is_whole || told.member_count) ? locate(&told, region->address) : 0;
  locate_members(region);
  if (key) *key = told.event.key;
  return room < told.event.needed ? (MPI_Count)room / type->extent : region->count;
}

void ppc_region_locate(const ppc_region *region, ppc_buffer_role role) {
  locate_region(region, role, NULL);
}

MPI_Count ppc_receive_locate(const ppc_region *region, uint64_t *key) {
  *key = 0;
  return locate_region(region, PPC_DATA, key);
}
