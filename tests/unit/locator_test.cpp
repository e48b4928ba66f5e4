#include <gmock/gmock.h>

#include <set>

#include "support/process.h"
#include "unit/product.h"

namespace {

// Where a timeout finds a thread is chance, so each place in a step's call is tried.
TEST(Locator, NamesTheLoopForAThreadThatIsCountingAStep) {
  const Scratch scratch;
  WriteFile(scratch / "spin.c", R"(void spin(volatile int *flag) {
  while (*flag == 1) continue;
  while (*flag == 2);
again: if (*flag == 3) goto again;
  for (;;) { if (*flag == 4) continue; if (*flag == 5) break; if (*flag == 6) return; }
  do continue; while (*flag == 7);
}
)");
  const std::string path = scratch / "spin.so";
  const Outcome built = Execute({"gcc", "-g", "-O0", "-fPIC", "-shared", "-Wl,--emit-relocs",
                                 "-fsanitize-coverage=trace-pc", "-o", path, scratch / "spin.c"});
  ASSERT_EQ(built.status, 0) << built;
  g_autoptr(ppc_locator) locator = ppc_locator_new(true);
  g_autoptr(GArray) references = ppc_object_references(ppc_locator_object(locator, path.c_str()));
  ppc_wire_stack stack = {.depth = 1};
  g_strlcpy(stack.paths, path.c_str(), sizeof stack.paths);

  std::set<int> lines;
  for (guint i = 0; i < references->len; i++) {
    const ppc_symbol &call = g_array_index(references, ppc_symbol, i);
    if (call.name != std::string("__sanitizer_cov_trace_pc")) continue;
    for (const uint64_t address : {call.address, call.address + 3}) {
      stack.address[0] = address;
      lines.insert(ppc_locator_find_running(locator, &stack).line);
    }
  }
  EXPECT_THAT(lines, testing::IsSupersetOf({2, 3, 4, 5, 6}));
  EXPECT_THAT(lines, testing::Not(testing::Contains(1)));
}

}  // namespace
