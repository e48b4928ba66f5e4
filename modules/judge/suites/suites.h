// A task whose own suites decide. Each of their tests is a case, so the same runner, monitor, race
// check and clock serve. The checks here ask what a course's cases would have answered.
#pragma once

#include "judge/checks/check.h"

// The technology as it is for such a task. One test program has all of the task's classes, so every
// interface is there, and MPI is always started.
ppc_technology ppc_technology_with_suite(const ppc_technology *technology, ppc_suite suite);
