// As stand_in.h, for the library behind oneTBB's headers. Workers without ThreadSanitizer load
// these too, and never call them.
#pragma once

#include <oneapi/tbb/detail/_task.h>
#include <ppc/task.h>

namespace d1 = tbb::detail::d1;
namespace r1 = tbb::detail::r1;

// NOLINTBEGIN(bugprone-reserved-identifier): the runtime chooses these names.
extern "C" __attribute__((weak)) void __tsan_acquire(void *address);
extern "C" __attribute__((weak)) void __tsan_release(void *address);
extern "C" __attribute__((weak)) void __tsan_func_entry(void *caller);
extern "C" __attribute__((weak)) void __tsan_func_exit();
// NOLINTEND(bugprone-reserved-identifier)

#define STAND_IN_FOR(result, name, symbol, parameters)         \
  PPC_EXPORT result name parameters __asm__("__wrap_" symbol); \
  result name parameters

// `symbol` is the mangled name within tbb::detail::r1.
#define STAND_IN(result, name, symbol, parameters) \
  STAND_IN_FOR(result, name, "_ZN3tbb6detail2r1" symbol, parameters)

// What comes before the end of the scope is released, even if an exception ends it.
class ReleaseOnExit {
 public:
  explicit ReleaseOnExit(void *address) : address_(address) {}
  ~ReleaseOnExit() { __tsan_release(address_); }

 private:
  void *address_;
};
