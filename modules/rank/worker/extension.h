// What threads, a device or the exact clock add to a worker.
#pragma once

#include <ppc/task.h>

#include "wire/messages.h"

// For a suite, of which only a class's stages are timed.
typedef struct {
  double (*work)(void);
  void (*start)(double earlier_work);
  void (*stop)(void);
} ppc_stopwatch;

// All but `finish` may be NULL.
typedef struct {
  int threads;
  void (*adopt_library)(void *library);
  void (*adopt_task)(void *object);
  bool (*run_stage)(ppc_stage stage, ppc_task *task);
  void (*begin)(const ppc_wire_case *header);
  void (*finish)(ppc_wire_done *done);
  const ppc_stopwatch *clock;
} ppc_extension;
