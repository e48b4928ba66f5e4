#include "rank/monitor/spoil.h"

#include <stdlib.h>

#include "rank/monitor/map.h"

// Sizes and offsets are spared: spoiling them would derail even a rank that does no work. They
// come in short messages, and there are few of them.
enum { SHORT_MESSAGE_VALUES = 16, SPARED_VALUES = 32 };

// For the same reason: packed data often starts with its sizes.
enum { SPARED_HEADER_BYTES = 32 };

static int spoil_direction;
static uint64_t short_values;
static uint64_t noise;
static ppc_map received_hashes;
static bool has_echoed;
static bool has_sent_own;

void ppc_spoil_start(int direction) {
  spoil_direction = (direction > 0) - (direction < 0);
  short_values = abs(direction) > 1 ? SPARED_VALUES : 0;
  noise = 0;
  has_echoed = has_sent_own = false;
  free(received_hashes.slots);
  received_hashes = (ppc_map){0};
}

static void spoil_value(void *value, const ppc_basic_type *type) {
  noise = ppc_mix(noise, 1);
  int64_t step = spoil_direction * (int64_t)(1 + noise % (type->size < 4 ? 100 : 1000000));
  if (type->family == PPC_FAMILY_REAL && type->size == sizeof(double)) {
    *(double *)value += (double)step;
  } else if (type->family == PPC_FAMILY_REAL && type->size == sizeof(float)) {
    *(float *)value += (float)step;
  } else if (type->size == sizeof(uint64_t)) {
    *(uint64_t *)value += (uint64_t)step;
  } else if (type->size == sizeof(uint32_t)) {
    *(uint32_t *)value += (uint32_t)step;
  } else {
    for (uint32_t i = 0; i < type->size; i++) ((uint8_t *)value)[i] += (uint8_t)step;
  }
}

void ppc_spoil(const ppc_region *received) {
  if (!spoil_direction || ppc_region_bytes(received) == 0) return;
  const ppc_signature *signature = &received->type->signature;
  const ppc_basic_type *type =
      &ppc_basic_types[signature->count == 1 ? signature->runs[0].basic : PPC_BASIC_BYTE];
  uint64_t values = ppc_region_bytes(received) / (type->size < 4 ? 4 : type->size);
  if (values < SHORT_MESSAGE_VALUES && (short_values += values ? values : 1) <= SPARED_VALUES) {
    return;
  }
  char *packed = ppc_region_pack(received);
  MPI_Count header =
      type->family == PPC_FAMILY_RAW && values >= SHORT_MESSAGE_VALUES ? SPARED_HEADER_BYTES : 0;
  for (MPI_Count at = header; at < ppc_region_bytes(received); at += type->size) {
    spoil_value(packed + at, type);
  }
  if (values >= SHORT_MESSAGE_VALUES)
    ppc_map_increment(&received_hashes, ppc_mix_bytes(0, packed, ppc_region_bytes(received)));
  ppc_region_unpack(received, packed);
  free(packed);
}

void ppc_spoil_note_sent(const ppc_region *sent) {
  if (!spoil_direction || has_sent_own || (sent && ppc_region_bytes(sent) == 0)) return;
  void *packed = sent ? ppc_region_pack(sent) : NULL;
  has_echoed =
      packed && ppc_map_get(&received_hashes, ppc_mix_bytes(0, packed, ppc_region_bytes(sent)));
  has_sent_own = !has_echoed;
  free(packed);
}

bool ppc_spoil_saw_only_echoes(void) { return has_echoed; }
