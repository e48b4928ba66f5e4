// The task base class. Include a problem's header, <ppc/problems/ID.h>, which includes this one.
//
// A task is up to four stages, called in order on every rank with a fresh ppc_task for each case:
//
//   validation       returns whether the input's scalars are valid; the same on every rank
//   pre_processing   optional set-up
//   run              the algorithm
//   post_processing  optional collecting and clean-up
//
// The last three return true unless something went wrong. One file of each technology names them:
//
//   PPC_TASK(.validation = validation, .run = run);
#ifndef PPC_TASK_H
#define PPC_TASK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define PPC_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define PPC_EXPORT extern __attribute__((visibility("default")))
#endif

// The problem's header defines these two.
typedef struct ppc_input ppc_input;
typedef struct ppc_output ppc_output;

typedef struct ppc_task {
  const ppc_input *in;
  ppc_output *out;  // Starts as poison, not as zeros: write every element.
  void *state;      // Yours, from one stage to the next. NULL at first.
} ppc_task;

typedef bool (*ppc_stage)(ppc_task *task);

typedef struct ppc_stages {
  ppc_stage validation;
  ppc_stage pre_processing;
  ppc_stage run;
  ppc_stage post_processing;
} ppc_stages;

#define PPC_JOIN_TOKENS(a, b) a##b
#define PPC_JOIN(a, b) PPC_JOIN_TOKENS(a, b)

// The second symbol tells the judge which problem's header the task was compiled against.
#define PPC_TASK(...)                                          \
  PPC_EXPORT const char PPC_JOIN(ppc_solves_, PPC_PROBLEM_ID); \
  const char PPC_JOIN(ppc_solves_, PPC_PROBLEM_ID) = 1;        \
  PPC_EXPORT const ppc_stages ppc_task_stages;                 \
  const ppc_stages ppc_task_stages = {__VA_ARGS__}

// The element type of a problem's `void` arrays.
typedef enum ppc_type { PPC_INT, PPC_FLOAT, PPC_DOUBLE } ppc_type;

static inline size_t ppc_type_size(ppc_type type) {
  if (type == PPC_INT) return sizeof(int);
  return type == PPC_FLOAT ? sizeof(float) : sizeof(double);
}

// The MPI_Datatype of a ppc_type. A macro, so that only the files that use it need <mpi.h>.
#define ppc_mpi_type(type) \
  (ppc_type_is(type, PPC_INT) ? MPI_INT : ppc_type_is(type, PPC_FLOAT) ? MPI_FLOAT : MPI_DOUBLE)

static inline bool ppc_type_is(ppc_type type, ppc_type other) { return type == other; }

// How a reduction combines two elements.
typedef enum ppc_op { PPC_SUM, PPC_MIN, PPC_MAX } ppc_op;

// The length of an output that the task allocates with ppc_output_alloc.
#define PPC_ANY_LENGTH INT64_MIN

// Allocates an output whose length only the task can know: `count` elements of `size` bytes.
// Store the result in task->out. It is never NULL, and the framework frees it.
PPC_EXPORT void *ppc_output_alloc(ppc_task *task, size_t count, size_t size);

// How many threads a task may use.
PPC_EXPORT int ppc_num_threads(void);

#endif
