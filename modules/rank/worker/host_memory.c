#include "rank/worker/host_memory.h"

#include <stddef.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the runtime chooses these names.
__attribute__((weak)) int __sanitizer_install_malloc_and_free_hooks(
    void (*on_malloc)(const volatile void *, size_t), void (*on_free)(const volatile void *));
__attribute__((weak)) void __asan_poison_memory_region(const volatile void *start, size_t bytes);
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *start, size_t bytes);
// NOLINTEND(bugprone-reserved-identifier)

// Any more stay open, so that a kernel's start stays cheap.
enum { MOST_BLOCKS = 256 };

static struct {
  const volatile void *start;
  size_t bytes;
} blocks[MOST_BLOCKS];
static int count;
static bool is_closed;

static void remember(const volatile void *start, size_t bytes) {
  if (is_closed || count == MOST_BLOCKS) return;
  blocks[count].start = start;
  blocks[count++].bytes = bytes;
}

void ppc_host_memory_forget(const volatile void *block) {
  for (int i = count - 1; i >= 0; i--) {
    if (blocks[i].start != block) continue;
    blocks[i] = blocks[--count];
    return;
  }
}

void ppc_host_memory_watch(void) {
  if (__asan_poison_memory_region)
    __sanitizer_install_malloc_and_free_hooks(remember, ppc_host_memory_forget);
}

void ppc_host_memory_close(bool closed) {
  is_closed = closed;
  for (int i = 0; i < count; i++) {
    (closed ? __asan_poison_memory_region : __asan_unpoison_memory_region)(blocks[i].start,
                                                                           blocks[i].bytes);
  }
}
