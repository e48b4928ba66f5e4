#include "rank/monitor/contents.h"

#include <string.h>

#include "rank/monitor/map.h"
#include "rank/monitor/sites.h"

enum { RECENT = 16, MOST_RUNS = 64, SAMPLED_BYTES = 256, MOST_SIGNATURES = 4096 };

// The program may fill the buffer in other ways, so a sample must show that this still holds.
typedef struct {
  const char *buffer;
  size_t bytes;
  uint64_t sample;
  uint64_t signature;  // 0 until it is needed
  size_t count;
  ppc_type_run runs[MOST_RUNS];
} packing;

typedef struct {
  const MPI_Status *address;
  MPI_Status value;
  uint64_t signature;
} arrival;

static packing packings[RECENT];
static arrival arrivals[RECENT];

static size_t slot_of(const void *address) { return ppc_mix(0, (uintptr_t)address) % RECENT; }

static uint64_t sample_of(const packing *known, size_t bytes) {
  size_t sampled = bytes < SAMPLED_BYTES ? bytes : SAMPLED_BYTES;
  return ppc_mix_bytes(ppc_mix_bytes(0, known->buffer, sampled), known->buffer + bytes - sampled,
                       sampled);
}

// 0 unless it is known for a buffer of that size.
static uint64_t signature_of(const void *buffer, size_t size) {
  static int declared;
  packing *known = &packings[slot_of(buffer)];
  if (known->buffer != buffer || known->bytes > size ||
      sample_of(known, known->bytes) != known->sample)
    return 0;
  static ppc_map seen;
  uint64_t hash = ppc_mix_bytes(0, known->runs, known->count * sizeof *known->runs);
  if (!known->signature && (ppc_map_get(&seen, hash) || declared++ < MOST_SIGNATURES)) {
    ppc_map_increment(&seen, hash);
    known->signature = ppc_signature_declare(known->runs, known->count);
  }
  return known->signature;
}

// A full list ends in MPI_PACKED, which stands for anything.
static void add_run(packing *known, ppc_type_run run) {
  ppc_type_run *last = &known->runs[known->count - 1];
  if (known->count > 1 && last->basic == run.basic) {
    last->count += run.count;
  } else if (known->count < MOST_RUNS) {
    known->runs[known->count] =
        known->count == MOST_RUNS - 1 ? (ppc_type_run){PPC_BASIC_PACKED, 1} : run;
    known->count++;
  }
}

void ppc_contents_packed(const void *buffer, int end, int count, MPI_Datatype type) {
  ppc_datatype *described = NULL;
  if (ppc_datatype_resolve(MPI_COMM_SELF, type, &described) != MPI_SUCCESS || described->size == 0)
    return;
  const ppc_signature *signature = &described->signature;
  packing *known = &packings[slot_of(buffer)];
  size_t start = end - count * described->size;
  if (start == 0) *known = (packing){buffer, .count = 1, .runs = {{PPC_BASIC_PACKED, 1}}};
  if (known->buffer != buffer) return;
  if (known->bytes != start || known->count == 0 || signature->count == 0) {
    known->buffer = NULL;
    return;
  }
  uint64_t repeats = count * signature->repeats;
  if (signature->count == 1) add_run(known, (ppc_type_run){signature->runs[0].basic, repeats});
  for (uint64_t i = 0;
       signature->count > 1 && i < repeats * signature->count && known->count < MOST_RUNS; i++)
    add_run(known, signature->runs[i % signature->count]);
  known->bytes = end;
  known->sample = sample_of(known, end);
  known->signature = 0;
}

static bool is_packed(const ppc_region *region) {
  return region->type && ppc_datatype_mpi(region->type) == MPI_PACKED;
}

ppc_amount ppc_contents_amount(const ppc_region *region) {
  ppc_amount amount = ppc_region_amount(region);
  uint64_t signature =
      is_packed(region) && !region->writes ? signature_of(region->address, amount.bytes) : 0;
  if (signature) amount.signature = signature;
  return amount;
}

void ppc_contents_received(const ppc_region *received, uint64_t signature) {
  if (!is_packed(received)) return;
  packing *known = &packings[slot_of(received->address)];
  *known = (packing){signature ? received->address : NULL, ppc_region_bytes(received),
                     .signature = signature};
  if (signature) known->sample = sample_of(known, known->bytes);
}

static void send_reading(uint64_t signature, int position, const ppc_region *as, bool unpacks) {
  static uint64_t last;
  ppc_event_reading event = {signature, position, ppc_region_amount(as), ppc_site_here(), unpacks};
  uint64_t hash = ppc_mix_bytes(0, &event, sizeof event);
  if (hash != last) ppc_link_send(PPC_EVENT_READING, &event, sizeof event, NULL, 0);
  last = hash;
}

void ppc_contents_unpacking(const void *buffer, int size, int position, const ppc_region *into) {
  uint64_t signature = signature_of(buffer, size);
  if (signature) send_reading(signature, position, into, true);
}

void ppc_contents_note_status(const MPI_Status *status, uint64_t signature) {
  if (status != MPI_STATUS_IGNORE)
    arrivals[slot_of(status)] = (arrival){status, *status, signature};
}

void ppc_contents_counted(const MPI_Status *status, MPI_Datatype type) {
  arrival *known = &arrivals[slot_of(status)];
  known->value.MPI_ERROR = status->MPI_ERROR;
  const ppc_datatype *handle = (const ppc_datatype *)ppc_handle_find(PPC_TYPE, PPC_KEY(type));
  // A file's status is not noted, and may look the same.
  if (known->address != status || !known->signature || ppc_process.uses_unchecked ||
      (handle && handle->uncommitted) || memcmp(&known->value, status, sizeof *status) != 0)
    return;
  ppc_region one;
  if (ppc_region_make(&one, MPI_COMM_SELF, status, 0, 1, type, false) == MPI_SUCCESS &&
      one.type->signature_id != known->signature)
    send_reading(known->signature, 0, &one, false);
}
