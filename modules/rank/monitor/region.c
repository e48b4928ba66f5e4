#include "rank/monitor/region.h"

#include <link.h>
#include <stdlib.h>

#include "rank/monitor/heap.h"
#include "rank/monitor/sites.h"

enum { LOWEST_ADDRESS = 4096, MAX_STAGED_BYTES = 64 << 10 };

// NOLINTBEGIN(bugprone-reserved-identifier): AddressSanitizer's, where it is loaded.
__attribute__((weak)) void *__asan_region_is_poisoned(void *start, size_t size);
__attribute__((weak)) const char *__asan_locate_address(void *address, char *name, size_t name_size,
                                                        void **start, size_t *size);
__attribute__((weak)) void __asan_get_shadow_mapping(size_t *scale, size_t *offset);
// NOLINTEND(bugprone-reserved-identifier)

int ppc_region_make(ppc_region *region, MPI_Comm comm, const void *buffer, MPI_Count offset,
                    MPI_Count count, MPI_Datatype type, bool writes) {
  const char *side = writes ? "receive" : "send";
  *region = (ppc_region){(char *)buffer, count, NULL, writes};
  if (count < 0) {
    return ppc_refuse(comm, MPI_ERR_COUNT, "a %s count is negative (%lld).", side,
                      (long long)count);
  }
  if (count == 0) return MPI_SUCCESS;
  PPC_TRY(ppc_datatype_resolve(comm, type, &region->type));
  if (buffer == MPI_IN_PLACE) {
    return ppc_refuse(comm, MPI_ERR_ARG, "the %s buffer cannot be MPI_IN_PLACE on this rank.",
                      side);
  }
  // NULL is also MPI_BOTTOM, for a type that holds whole addresses.
  if (!buffer && region->type->size > 0 && region->type->true_start < LOWEST_ADDRESS) {
    return ppc_refuse(comm, MPI_ERR_BUFFER, "the %s buffer is NULL, but its count is %lld.", side,
                      (long long)count);
  }
  region->address = (char *)((uintptr_t)buffer + offset * region->type->extent);
  return MPI_SUCCESS;
}

MPI_Count ppc_region_bytes(const ppc_region *region) {
  return region->type ? region->count * region->type->size : 0;
}

ppc_amount ppc_region_amount(const ppc_region *region) {
  const ppc_datatype *type = region->type;
  if (ppc_region_bytes(region) == 0) return (ppc_amount){0};
  return (ppc_amount){type->signature_id, region->count * type->signature.repeats,
                      ppc_region_bytes(region)};
}

bool ppc_region_is_dense(const ppc_region *region) {
  const ppc_datatype *type = region->type;
  return type->size == type->true_extent && (region->count == 1 || type->extent == type->size);
}

bool ppc_region_can_be_staged(const ppc_region *region) {
  MPI_Count bytes = ppc_region_bytes(region);
  return bytes > 0 && bytes <= MAX_STAGED_BYTES && region->type->predefined &&
         ppc_region_is_dense(region);
}

char *ppc_region_start(const ppc_region *region) {
  return (char *)((uintptr_t)region->address + region->type->true_start);
}

// MPICH does not pack from MPI_BOTTOM, so there the region is seen from another address.
static void convert(const ppc_region *region, void *packed, bool packs) {
  ppc_count bytes = (ppc_count)ppc_region_bytes(region);
  ppc_count count = (ppc_count)region->count;
  MPI_Datatype type = ppc_datatype_mpi(region->type);
  char *address = region->address ? region->address : ppc_region_start(region);
  if (!region->address) {
    PMPI_Type_create_hindexed_block(1, (int)count, &(MPI_Aint){-region->type->true_start}, type,
                                    &type);
    PMPI_Type_commit(&type);
    count = 1;
  }
  ppc_count position = 0;
  if (packs) PPC_LARGE(Pack)(address, count, type, packed, bytes, &position, MPI_COMM_SELF);
  if (!packs) PPC_LARGE(Unpack)(packed, bytes, &position, address, count, type, MPI_COMM_SELF);
  if (!region->address) PMPI_Type_free(&type);
}

void *ppc_region_pack(const ppc_region *region) {
  void *packed = malloc(ppc_region_bytes(region) + 1);
  if (ppc_region_bytes(region) > 0) convert(region, packed, true);
  return packed;
}

void ppc_region_unpack(const ppc_region *region, void *packed) { convert(region, packed, false); }

static struct { uintptr_t bias, start, end; } program;

static int measure_program(struct dl_phdr_info *object, size_t size, void *unused) {
  program.bias = object->dlpi_addr;
  program.start = UINTPTR_MAX;
  for (int i = 0; i < object->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
    if (segment->p_type != PT_LOAD) continue;
    if (program.start == UINTPTR_MAX) program.start = program.bias + segment->p_vaddr;
    program.end = program.bias + segment->p_vaddr + segment->p_memsz;
  }
  return 1;  // The program comes first.
}

static bool is_in_program(uintptr_t address) {
  return address >= program.start && address < program.end;
}

// AddressSanitizer finds a variable by the mark at the low end of its frame. A variable-length
// array lies below that mark, and there it would search all of the unused stack, for milliseconds.
static bool is_above_a_frame_mark(uintptr_t address, uintptr_t lowest) {
  enum { FRAME_MARK = 0xF1 };
  if (!__asan_locate_address) return false;
  size_t scale = 0;
  size_t offset = 0;
  __asan_get_shadow_mapping(&scale, &offset);
  for (uintptr_t at = address >> scale; at >= lowest >> scale; at--) {
    if (*(const uint8_t *)(at + offset) == FRAME_MARK) return true;
  }
  return false;
}

static bool find_variable_home(ppc_event_buffer *event, uintptr_t address) {
  const ppc_call *call = ppc_current_call();
  for (int i = 0; address > (uintptr_t)call && i < call->frames.count; i++) {
    if (address >= call->frames.bases[i]) continue;
    event->home = PPC_IN_FRAME;
    event->frame = i;
    event->where = (int64_t)(address - call->frames.bases[i]);
    void *start = NULL;
    // AddressSanitizer moves variables to where no offset in the frame finds them.
    if (is_above_a_frame_mark(address, (uintptr_t)call)) {
      __asan_locate_address((void *)address, event->name, sizeof event->name, &start, &(size_t){0});
    }
    if (start) event->where = (int64_t)(address - (uintptr_t)start);
    return true;
  }
  if (!program.end) dl_iterate_phdr(measure_program, NULL);
  event->home = PPC_IN_PROGRAM;
  event->where = (int64_t)(address - program.bias);
  // The coordinator looks for the variable in the object that made the call.
  return is_in_program(address) && is_in_program((uintptr_t)call->caller);
}

static size_t room_at(char *start, size_t needed) {
  if (!__asan_region_is_poisoned) return ppc_heap_block_size ? ppc_heap_block_size(start) : needed;
  char *end = __asan_region_is_poisoned(start, needed);
  return end ? (size_t)(end - start) : needed;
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
    ppc_type_run values = signature->members[i].values;
    ppc_event_buffer event = {.site = ppc_site_here(),
                              .basic = values.basic,
                              .needed = values.count * ppc_basic_types[values.basic].size,
                              .writes = region->writes};
    if (find_variable_home(&event, (uintptr_t)region->address + signature->members[i].offset)) {
      ppc_link_send(PPC_EVENT_BUFFER, &event, sizeof event, NULL, 0);
    }
  }
}

MPI_Count ppc_region_locate(const ppc_region *region, bool upper_bound) {
  const ppc_datatype *type = region->type;
  if (ppc_region_bytes(region) > 0) locate_members(region);
  if (ppc_region_bytes(region) == 0 || !lies_in_one_variable(region)) return region->count;
  bool is_plain =
      type->signature.count == 1 && !type->signature.has_addresses && type->true_start == 0;
  ppc_event_buffer event = {
      .site = ppc_site_here(),
      .basic = is_plain ? type->signature.runs[0].basic : PPC_BASIC_TYPE_COUNT,
      .needed = type->true_start + (region->count - 1) * type->extent + type->true_extent,
      .writes = region->writes,
      .upper_bound = upper_bound && ppc_region_is_dense(region)};
  if (find_variable_home(&event, (uintptr_t)region->address)) {
    ppc_link_send(PPC_EVENT_BUFFER, &event, sizeof event, NULL, 0);
  }
  size_t room = room_at(region->address, event.needed);
  if (room >= event.needed) return region->count;
  event.home = PPC_IN_BLOCK;
  event.where = (int64_t)room;
  ppc_link_send(PPC_EVENT_BUFFER, &event, sizeof event, NULL, 0);
  return (MPI_Count)room / type->extent;
}
