// Tells ThreadSanitizer what oneTBB's scheduler guarantees. The algorithms are templates, compiled
// with the task, so it sees those. The scheduler is a library that it cannot see into. The link for
// the race check sends the task's calls of that library here.
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>
#include <ppc/task.h>

#include <cstdlib>

namespace d1 = tbb::detail::d1;
namespace r1 = tbb::detail::r1;

// NOLINTBEGIN(bugprone-reserved-identifier): the runtime chooses these names.
extern "C" __attribute__((weak)) void __tsan_acquire(void *address);
extern "C" __attribute__((weak)) void __tsan_release(void *address);
// NOLINTEND(bugprone-reserved-identifier)

namespace {

// What came before a task was spawned comes before it runs.
class Handover final : public d1::task {
 public:
  explicit Handover(d1::task &inner) : inner_(inner) { __tsan_release(this); }

  d1::task *execute(d1::execution_data &data) override { return Run(&d1::task::execute, data); }
  d1::task *cancel(d1::execution_data &data) override { return Run(&d1::task::cancel, data); }

 private:
  // After an exception, the scheduler calls cancel.
  d1::task *Run(d1::task *(d1::task::*step)(d1::execution_data &), d1::execution_data &data) {
    __tsan_acquire(this);
    d1::task *next = (inner_.*step)(data);
    delete this;
    return next;
  }

  d1::task &inner_;
};

// A full arena gives the call to one of its own threads.
class Errand final : public d1::delegate_base {
 public:
  explicit Errand(d1::delegate_base &inner) : inner_(inner) { __tsan_release(this); }
  ~Errand() override { __tsan_acquire(this); }

  bool operator()() const override {
    __tsan_acquire(const_cast<Errand *>(this));
    const bool result = inner_();
    __tsan_release(const_cast<Errand *>(this));
    return result;
  }

 private:
  d1::delegate_base &inner_;
};

// Each task ends by lowering the context's counter, which follows one word. The wait may throw.
class Awaited {
 public:
  explicit Awaited(d1::wait_context &context) : context_(context) {}
  ~Awaited() { __tsan_acquire(reinterpret_cast<std::uint64_t *>(&context_) + 1); }

 private:
  d1::wait_context &context_;
};

// oneTBB's own pools would hand memory from thread to thread unseen.
void *Allocate(std::size_t bytes) {
  constexpr std::size_t kAlignment = 128;
  return std::aligned_alloc(kAlignment, (bytes / kAlignment + 1) * kAlignment);
}

}  // namespace

#define STAND_IN(result, name, symbol, parameters)                              \
  PPC_EXPORT result name parameters __asm__("__wrap__ZN3tbb6detail2r1" symbol); \
  result name parameters

STAND_IN(void, ppc_tbb_spawn, "5spawnERNS0_2d14taskERNS2_18task_group_contextE",
         (d1::task & task, d1::task_group_context &group)) {
  r1::spawn(*new Handover(task), group);
}

STAND_IN(void, ppc_tbb_spawn_at, "5spawnERNS0_2d14taskERNS2_18task_group_contextEt",
         (d1::task & task, d1::task_group_context &group, d1::slot_id slot)) {
  r1::spawn(*new Handover(task), group, slot);
}

STAND_IN(void, ppc_tbb_execute_and_wait,
         "16execute_and_waitERNS0_2d14taskERNS2_18task_group_contextERNS2_12wait_contextES6_",
         (d1::task & task, d1::task_group_context &group, d1::wait_context &context,
          d1::task_group_context &waiting_group)) {
  const Awaited awaited(context);
  r1::execute_and_wait(task, group, context, waiting_group);
}

STAND_IN(void, ppc_tbb_wait, "4waitERNS0_2d112wait_contextERNS2_18task_group_contextE",
         (d1::wait_context & context, d1::task_group_context &group)) {
  const Awaited awaited(context);
  r1::wait(context, group);
}

STAND_IN(void, ppc_tbb_execute, "7executeERNS0_2d115task_arena_baseERNS2_13delegate_baseE",
         (d1::task_arena_base & arena, d1::delegate_base &call)) {
  Errand errand(call);
  r1::execute(arena, errand);
}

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
