// For the stand-ins of allocators. A pool would hand memory from thread to thread unseen, so they
// all use the C library's, which ThreadSanitizer knows. `free` takes these blocks.
#pragma once

#include <malloc.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

// Evaluates an allocation so that a report has the line that called the stand-in.
#define FOR_CALLER(allocation)                      \
  ({                                                \
    __tsan_func_entry(__builtin_return_address(0)); \
    void *allocated = (allocation);                 \
    __tsan_func_exit();                             \
    allocated;                                      \
  })

// NULL unless the alignment is a power of two.
static inline void *ppc_allocate_aligned(size_t alignment, size_t bytes) {
  return alignment && !(alignment & (alignment - 1)) ? memalign(alignment, bytes) : NULL;
}

static inline void *ppc_reallocate_aligned(void *block, size_t alignment, size_t bytes) {
  void *moved = bytes ? ppc_allocate_aligned(alignment, bytes) : NULL;
  if (bytes && !moved) return NULL;
  size_t old_bytes = block ? malloc_usable_size(block) : 0;
  if (moved && block) memcpy(moved, block, old_bytes < bytes ? old_bytes : bytes);
  free(block);
  return moved;
}
