// A class as the answer to a problem. Include the problem's header, <ppc/problems/ID.h>, first.
//
//   class Sum : public ppc::Solution { ... };
//   PPC_CLASS(Sum);
//
// GetInput() is the problem's ppc_input, and GetOutput() its ppc_output.
#pragma once

#include <ppc/task.h>

#include "ppc/class/task/include/task.hpp"

namespace ppc {

using Solution = task::Task<ppc_input, ppc_output>;

namespace detail {

inline ppc_task *current_task;

template <typename Class>
struct ClassStages {
  static inline std::unique_ptr<Solution> solution;

  static bool Validation(ppc_task *task) {
    current_task = task;
    if constexpr (std::is_constructible_v<Class, const ppc_input &>) {
      solution = std::make_unique<Class>(*task->in);
    } else {
      solution = std::make_unique<Class>();
    }
    solution->GetInput() = *task->in;
    solution->GetOutput() = *task->out;
    return solution->Validation();
  }

  static bool PreProcessing(ppc_task * /*task*/) { return solution->PreProcessing(); }
  static bool Run(ppc_task * /*task*/) { return solution->Run(); }

  static bool PostProcessing(ppc_task *task) {
    const bool passed = solution->PostProcessing();
    *task->out = solution->GetOutput();
    solution.reset();
    return passed;
  }
};

}  // namespace detail

// For an output whose length only the task can know. The framework frees it.
template <typename Element>
Element *AllocateOutput(size_t count) {
  return static_cast<Element *>(ppc_output_alloc(detail::current_task, count, sizeof(Element)));
}

}  // namespace ppc

#define PPC_CLASS(name)                                                                        \
  PPC_TASK(ppc::detail::ClassStages<name>::Validation,                                         \
           ppc::detail::ClassStages<name>::PreProcessing, ppc::detail::ClassStages<name>::Run, \
           ppc::detail::ClassStages<name>::PostProcessing)
