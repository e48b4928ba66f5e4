// A std::thread ends the program if it goes out of scope without a join.
// expect: crash
// message: destroyed before it was joined
#include <thread>

#include "team.h"

static bool run(ppc_task *task) {
  const std::thread helper([] {});
  return true;
}

PPC_TASK(.validation = validation, .run = run);
