#include "monitor/spoil.h"

#include <stdlib.h>

#include "monitor/map.h"

// Sizes and offsets are spared: spoiling them would derail even a rank that does no work. They
// come in short messages, and there are few of them.
enum { SHORT_MESSAGE_VALUES = 16, SPARED_VALUES = 32 };

static int spoil_direction;
static uint64_t short_values;
static uint64_t noise;

void ppc_spoil_start(int direction) {
  spoil_direction = direction;
  short_values = noise = 0;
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
  for (MPI_Count at = 0; at < ppc_region_bytes(received); at += type->size) {
    spoil_value(packed + at, type);
  }
  ppc_region_unpack(received, packed);
  free(packed);
}
