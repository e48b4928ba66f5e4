// How a performance suite would like to be timed. The judge counts one run of all four stages.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace ppc::performance {

struct PerfAttr {
  uint64_t num_running = 1;
  std::function<double()> current_timer;
};

struct PerfResults {
  enum class TypeOfRunning : uint8_t { kPipeline, kTaskRun, kNone };
};

inline std::string GetStringParamName(PerfResults::TypeOfRunning type) {
  static const char *const names[] = {"pipeline", "task_run", "none"};
  return names[static_cast<int>(type)];
}

}  // namespace ppc::performance
