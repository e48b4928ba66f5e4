// What threads, a device or the exact clock add to a worker.
#pragma once

#include <ppc/task.h>

#include "wire/messages.h"

// For a suite or a program, whose set-up is not timed.
typedef struct {
  double (*work)(void);
  void (*start)(double earlier_work);
  void (*stop)(void);
} ppc_stopwatch;

// On the exact clock, each rank has files of its own, and few system calls.
typedef struct {
  void (*share_all)(bool shared);
  void (*share)(const char *name);
} ppc_private_files;

// All but `finish` may be NULL.
typedef struct {
  int threads;
  void (*adopt_library)(void *library);
  void (*adopt_task)(void *object);
  bool (*run_stage)(ppc_stage stage, ppc_task *task);
  void (*begin)(const ppc_wire_case *header);
  void (*finish)(ppc_wire_done *done);
  const ppc_stopwatch *clock;
  const ppc_private_files *files;
  bool (*has_other_threads)(void);
} ppc_extension;
