// OpenMP's allocators. A race in memory that the runtime has allocated would not be reported.
#include "rank/worker/races/allocation.h"
#include "rank/worker/races/stand_in.h"

// An allocator's traits may ask for an alignment, and cannot be read back.
enum { ANY_TRAIT_ALIGNMENT = 128 };

static void *allocate(size_t alignment, size_t bytes) {
  if (alignment < ANY_TRAIT_ALIGNMENT) alignment = ANY_TRAIT_ALIGNMENT;
  return bytes ? ppc_allocate_aligned(alignment, bytes) : NULL;
}

static void *allocate_zeros(size_t alignment, size_t count, size_t size) {
  size_t bytes = 0;
  void *block = __builtin_mul_overflow(count, size, &bytes) ? NULL : allocate(alignment, bytes);
  return block ? memset(block, 0, bytes) : NULL;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
STAND_IN(void *, omp_alloc, size_t bytes) { return FOR_CALLER(allocate(0, bytes)); }
STAND_IN(void *, omp_aligned_alloc, size_t alignment, size_t bytes) {
  return FOR_CALLER(allocate(alignment, bytes));
}
STAND_IN(void *, omp_calloc, size_t count, size_t size) {
  return FOR_CALLER(allocate_zeros(0, count, size));
}
STAND_IN(void *, omp_aligned_calloc, size_t alignment, size_t count, size_t size) {
  return FOR_CALLER(allocate_zeros(alignment, count, size));
}
STAND_IN(void *, omp_realloc, void *block, size_t bytes) {
  return FOR_CALLER(ppc_reallocate_aligned(block, ANY_TRAIT_ALIGNMENT, bytes));
}
STAND_IN(void, omp_free, void *block) { free(block); }

// For `allocate`, the clause and the directive.
STAND_IN(void *, __kmpc_alloc, int thread, size_t bytes) { return FOR_CALLER(allocate(0, bytes)); }
STAND_IN(void *, __kmpc_aligned_alloc, int thread, size_t alignment, size_t bytes) {
  return FOR_CALLER(allocate(alignment, bytes));
}
STAND_IN(void, __kmpc_free, int thread, void *block) { free(block); }
// NOLINTEND(bugprone-reserved-identifier)
