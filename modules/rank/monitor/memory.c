#include "rank/monitor/memory.h"

#include <link.h>

// NOLINTBEGIN(bugprone-reserved-identifier): AddressSanitizer's, where it is loaded.
__attribute__((weak)) void *__asan_region_is_poisoned(void *start, size_t size);
__attribute__((weak)) const char *__asan_locate_address(void *address, char *name, size_t name_size,
                                                        void **start, size_t *size);
__attribute__((weak)) void __asan_get_shadow_mapping(size_t *scale, size_t *offset);
__attribute__((weak)) void __asan_poison_memory_region(const void *start, size_t size);
__attribute__((weak)) void __asan_unpoison_memory_region(const void *start, size_t size);
// NOLINTEND(bugprone-reserved-identifier)

// What its shadow holds for each 8 bytes. Below 8, it is how many of them may be used.
enum { FRAME_MARK = 0xF1, CLOSED = 0xF7, FREED = 0xFD, GRANULE = 8 };

typedef struct {
  uintptr_t wanted;  // 0 for the first, which is the program
  ppc_image found;
} image_search;

static int measure_image(struct dl_phdr_info *object, size_t size, void *data) {
  image_search *search = data;
  ppc_image image = {object->dlpi_addr, UINTPTR_MAX};
  for (const ElfW(Phdr) *part = object->dlpi_phdr; part < object->dlpi_phdr + object->dlpi_phnum;
       part++) {
    if (part->p_type != PT_LOAD) continue;
    if (image.start == UINTPTR_MAX) image.start = image.bias + part->p_vaddr;
    image.data = image.bias + part->p_vaddr;
    image.end = image.data + part->p_memsz;
  }
  if (search->wanted && !ppc_image_has(&image, search->wanted)) return 0;
  search->found = image;
  return 1;
}

ppc_image ppc_image_at(const void *address) {
  image_search search = {(uintptr_t)address};
  dl_iterate_phdr(measure_image, &search);
  return search.found;
}

const ppc_image *ppc_main_program(void) {
  static ppc_image program;
  if (!program.end) program = ppc_image_at(NULL);
  return &program;
}

static uint8_t shadow_of(uintptr_t address) {
  static size_t scale;
  static size_t offset;
  if (!scale) __asan_get_shadow_mapping(&scale, &offset);
  return *(const uint8_t *)((address >> scale) + offset);
}

// Closed bytes are there. Whether they may be used is for their guard to say.
static ppc_memory_room sanitized_room_at(const char *start, size_t needed, bool has_closed_any) {
  const char *end = start + needed;
  for (const char *at = start; at < end;) {
    at = __asan_region_is_poisoned((void *)at, end - at);
    if (!at) break;
    uint8_t mark = shadow_of((uintptr_t)at);
    bool is_partly_closed = mark < GRANULE && has_closed_any;
    if (mark != CLOSED && !is_partly_closed) return (ppc_memory_room){at - start, mark == FREED};
    at += GRANULE - (uintptr_t)at % GRANULE;
  }
  return (ppc_memory_room){needed};
}

static size_t partly_closed;

ppc_memory_room ppc_room_at(const char *start, size_t needed, bool is_variable) {
  if (__asan_region_is_poisoned) return sanitized_room_at(start, needed, partly_closed > 0);
  return is_variable || !ppc_heap_room_at ? (ppc_memory_room){needed} : ppc_heap_room_at(start);
}

bool ppc_is_freed(const char *address) {
  if (__asan_region_is_poisoned) return shadow_of((uintptr_t)address) == FREED;
  return ppc_heap_is_freed && ppc_heap_is_freed(address);
}

// AddressSanitizer finds a variable by the mark at the low end of its frame. A variable-length
// array lies below that mark, and there it would search all of the unused stack, for milliseconds.
uintptr_t ppc_name_stack_variable(uintptr_t address, uintptr_t lowest, char *name, size_t size) {
  void *start = NULL;
  for (uintptr_t at = address; __asan_locate_address && at + GRANULE > lowest; at -= GRANULE) {
    if (shadow_of(at) != FRAME_MARK) continue;
    __asan_locate_address((void *)address, name, size, &start, &(size_t){0});
    break;
  }
  return (uintptr_t)start;
}

void ppc_memory_close(const void *start, size_t bytes) {
  partly_closed += (uintptr_t)start % GRANULE != 0;
  __asan_poison_memory_region(start, bytes);
}

void ppc_memory_open(const void *start, size_t bytes) {
  partly_closed -= (uintptr_t)start % GRANULE != 0;
  if (shadow_of((uintptr_t)start) != FREED) __asan_unpoison_memory_region(start, bytes);
}
