// The state of one order from the judge.
#pragma once

#include <ppc/class/suite.hpp>

#include "rank/suite/host.h"

namespace ppc::suite {

struct Turn {
  ppc_wire_test order = {};
  const ppc_suite_host *host = nullptr;
  ppc_wire_test_news news = {};
  uint32_t executions = 0;  // of the technology's class, in this test
  double earlier_work = 0;
  const task::Stages *timed = nullptr;

  [[nodiscard]] task::TypeOfTask Judged() const {
    return TypeNamed(std::string("_") + order.technology + "_enabled");
  }
};

inline Turn turn;

// Every stage of every task goes through this.
bool Supervise(task::Stages &task, task::Stage stage);

// The variables and the random numbers that the next test finds.
void PrepareSurroundings();

}  // namespace ppc::suite
