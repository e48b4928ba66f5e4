// oneTBB's allocators: those of its tasks and containers, the scalable one, and memory pools.
#include <oneapi/tbb/concurrent_queue.h>
#include <oneapi/tbb/spin_mutex.h>

#include <unordered_map>

#include "rank/worker/races/allocation.h"
#include "rank/worker/races/tbb_stand_in.h"

// These ignore writes too.
extern "C" __attribute__((weak)) void AnnotateIgnoreReadsBegin(const char *file, int line);
extern "C" __attribute__((weak)) void AnnotateIgnoreReadsEnd(const char *file, int line);

namespace {

void *Allocate(std::size_t bytes) {
  constexpr std::size_t kAlignment = 128;
  return ppc_allocate_aligned(kAlignment, bytes);
}

// The library makes a bounded queue's memory itself, so reuse is ordered instead.
char ended_queues;

// Access to which pool each block is from. It orders nothing.
class PoolBlocks {
 public:
  using Map = std::unordered_map<void *, void *>;

  PoolBlocks() : lock_(mutex_) { AnnotateIgnoreReadsBegin(__FILE__, __LINE__); }
  ~PoolBlocks() { AnnotateIgnoreReadsEnd(__FILE__, __LINE__); }
  Map &map() const { return map_; }

 private:
  static inline tbb::spin_mutex mutex_;
  static inline Map map_;
  tbb::spin_mutex::scoped_lock lock_;
};

void *AddToPool(void *pool, void *block) {
  if (block) PoolBlocks().map()[block] = pool;
  return block;
}

void EmptyPool(void *pool) {
  std::erase_if(PoolBlocks().map(), [pool](const auto &entry) {
    if (entry.second == pool) std::free(entry.first);
    return entry.second == pool;
  });
}

}  // namespace

STAND_IN(void *, ppc_tbb_take, "8allocateERPNS0_2d117small_object_poolEm",
         (void *&pool, std::size_t bytes)) {
  return pool = Allocate(bytes);
}

STAND_IN(void *, ppc_tbb_take_in_task,
         "8allocateERPNS0_2d117small_object_poolEmRKNS2_14execution_dataE",
         (void *&pool, std::size_t bytes)) {
  return pool = Allocate(bytes);
}

STAND_IN(void, ppc_tbb_give, "10deallocateERNS0_2d117small_object_poolEPvm",
         (void *pool, void *block)) {
  std::free(block);
}

STAND_IN(void, ppc_tbb_give_in_task,
         "10deallocateERNS0_2d117small_object_poolEPvmRKNS2_14execution_dataE",
         (void *pool, void *block)) {
  std::free(block);
}

STAND_IN(void *, ppc_tbb_allocate_aligned, "22cache_aligned_allocateEm", (std::size_t bytes)) {
  return Allocate(bytes);
}

STAND_IN(void, ppc_tbb_free_aligned, "24cache_aligned_deallocateEPv", (void *block)) {
  std::free(block);
}

STAND_IN(void *, ppc_tbb_allocate, "15allocate_memoryEm", (std::size_t bytes)) {
  return Allocate(bytes);
}

STAND_IN(void, ppc_tbb_free, "17deallocate_memoryEPv", (void *block)) { std::free(block); }

// A bounded queue passes its items through atomics in the header. The library only lets it sleep.
STAND_IN(std::uint8_t *, ppc_tbb_begin_queue, "26allocate_bounded_queue_repEm",
         (std::size_t bytes)) {
  std::uint8_t *queue = r1::allocate_bounded_queue_rep(bytes);
  __tsan_acquire(&ended_queues);
  return queue;
}

STAND_IN(void, ppc_tbb_end_queue, "28deallocate_bounded_queue_repEPhm",
         (std::uint8_t * queue, std::size_t bytes)) {
  __tsan_release(&ended_queues);
  r1::deallocate_bounded_queue_rep(queue, bytes);
}

#define SCALABLE(result, name, parameters) \
  STAND_IN_FOR(result, ppc_scalable_##name, "scalable_" #name, parameters)

SCALABLE(void *, malloc, (std::size_t bytes)) { return FOR_CALLER(std::malloc(bytes)); }
SCALABLE(void *, calloc, (std::size_t count, std::size_t size)) {
  return FOR_CALLER(std::calloc(count, size));
}
SCALABLE(void *, realloc, (void *block, std::size_t bytes)) {
  return FOR_CALLER(std::realloc(block, bytes));
}
SCALABLE(void, free, (void *block)) { std::free(block); }
SCALABLE(void, aligned_free, (void *block)) { std::free(block); }
SCALABLE(std::size_t, msize, (void *block)) { return malloc_usable_size(block); }

SCALABLE(int, posix_memalign, (void **block, std::size_t alignment, std::size_t bytes)) {
  __tsan_func_entry(__builtin_return_address(0));
  const int failure = posix_memalign(block, alignment, bytes);
  __tsan_func_exit();
  return failure;
}

SCALABLE(void *, aligned_malloc, (std::size_t bytes, std::size_t alignment)) {
  return bytes ? FOR_CALLER(ppc_allocate_aligned(alignment, bytes)) : nullptr;
}

SCALABLE(void *, aligned_realloc, (void *block, std::size_t bytes, std::size_t alignment)) {
  return FOR_CALLER(ppc_reallocate_aligned(block, alignment, bytes));
}

// A pool is only a name for its blocks here, so a fixed one does not run out.
#define POOL(result, name, symbol, parameters) \
  STAND_IN_FOR(result, ppc_pool_##name, "_ZN3rml" symbol, parameters)

POOL(void *, malloc, "11pool_mallocEPNS_10MemoryPoolEm", (void *pool, std::size_t bytes)) {
  return AddToPool(pool, FOR_CALLER(std::malloc(bytes)));
}

POOL(void *, realloc, "12pool_reallocEPNS_10MemoryPoolEPvm",
     (void *pool, void *block, std::size_t bytes)) {
  PoolBlocks().map().erase(block);
  return AddToPool(pool, FOR_CALLER(std::realloc(block, bytes)));
}

POOL(void *, aligned_malloc, "19pool_aligned_mallocEPNS_10MemoryPoolEmm",
     (void *pool, std::size_t bytes, std::size_t alignment)) {
  return AddToPool(pool, FOR_CALLER(ppc_allocate_aligned(alignment, bytes)));
}

POOL(void *, aligned_realloc, "20pool_aligned_reallocEPNS_10MemoryPoolEPvmm",
     (void *pool, void *block, std::size_t bytes, std::size_t alignment)) {
  PoolBlocks().map().erase(block);
  return AddToPool(pool, FOR_CALLER(ppc_reallocate_aligned(block, alignment, bytes)));
}

POOL(bool, free, "9pool_freeEPNS_10MemoryPoolEPv", (void *pool, void *block)) {
  const bool was_there = PoolBlocks().map().erase(block) != 0;
  std::free(block);
  return was_there;
}

POOL(std::size_t, msize, "10pool_msizeEPNS_10MemoryPoolEPv", (void *pool, void *block)) {
  return malloc_usable_size(block);
}

POOL(void *, identify, "13pool_identifyEPv", (void *block)) { return PoolBlocks().map()[block]; }

POOL(bool, reset, "10pool_resetEPNS_10MemoryPoolE", (void *pool)) {
  EmptyPool(pool);
  return true;
}

POOL(bool, destroy, "12pool_destroyEPNS_10MemoryPoolE", (void *pool)) {
  EmptyPool(pool);
  std::free(pool);
  return true;
}

POOL(int, create, "14pool_create_v1ElPKNS_13MemPoolPolicyEPPNS_10MemoryPoolE",
     (std::intptr_t id, const void *policy, void **pool)) {
  *pool = std::malloc(1);
  return 0;
}
