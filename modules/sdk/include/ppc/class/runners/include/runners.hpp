// For a suite that brings a `main`. The judge starts MPI and the tests itself, and never calls it.
#pragma once

#include <gtest/gtest.h>

namespace ppc::runners {

inline int SimpleInit(int argc, char **argv) {
  ::testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}

inline int Init(int argc, char **argv) { return SimpleInit(argc, argv); }

}  // namespace ppc::runners
