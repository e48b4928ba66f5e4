// What a test learns of its run. All of it is the same on every run with the same seed.
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <filesystem>

#include "rank/suite/turn.h"

namespace ppc {
namespace {

std::atomic<uint64_t> draws;

}  // namespace

int util::GetNumProc() { return std::max(suite::turn.order.ranks, 1); }

bool util::IsUnderMpirun() {
  const task::TypeOfTask type = suite::turn.Judged();
  return type == task::TypeOfTask::kMPI || type == task::TypeOfTask::kALL;
}

std::string util::GetAbsoluteTaskPath(const std::string &task, const std::string &file) {
  return std::filesystem::absolute("data/" + file);
}

std::string util::test::SanitizeToken(std::string_view text) {
  std::string token(text);
  std::ranges::replace_if(
      token, [](unsigned char c) { return !isalnum(c) && c != '-' && c != '.'; }, '_');
  return token;
}

void suite::PrepareSurroundings() {
  const std::string token = util::test::SanitizeToken(turn.news.name).substr(0, 200);
  const std::string directory = "/tmp/" + token + "_rank_" + std::to_string(util::GetMPIRank());
  mkdir(directory.c_str(), 0700);
  setenv("PPC_TEST_UID", token.c_str(), 1);
  setenv("PPC_TEST_TMPDIR", directory.c_str(), 1);
  setenv("PPC_NUM_PROC", std::to_string(util::GetNumProc()).c_str(), 1);
  setenv("PPC_NUM_THREADS", std::to_string(util::GetNumThreads()).c_str(), 1);
  draws = 0;
  srand(1);
}

}  // namespace ppc

// The link sends std::random_device here. In a test, each rank draws other numbers, as it would by
// chance. Before any test they draw the same, since those make the inputs and the tests' names.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker chooses this name.
extern "C" unsigned __wrap__ZNSt13random_device9_M_getvalEv() {
  const uint64_t rank = ppc::suite::turn.host != nullptr ? ppc_test_rank() : 0;
  uint64_t bits = (ppc::suite::turn.order.seed << 40) + (rank << 32);
  bits += ++ppc::draws;
  for (int round = 0; round < 3; round++) bits = (bits ^ bits >> 31) * 0xD1342543DE82EF95;
  return static_cast<unsigned>(bits >> 32);
}
