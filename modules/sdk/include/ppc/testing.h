// For a task's own GoogleTest files, tests/*.cpp.
#ifndef PPC_TESTING_H
#define PPC_TESTING_H

#include <ppc/task.h>

// Runs the task's stages on `in`, and returns whether all of them returned true.
// Arrays of `out` that are NULL are allocated first. Under MPI, every rank must make the call.
PPC_EXPORT bool ppc_task_execute(const ppc_input *in, ppc_output *out);

// This process's rank, and 0 without MPI. An output that is the root's is right only there.
PPC_EXPORT int ppc_test_rank(void);

#ifdef __cplusplus
#include <type_traits>

template <class Element>
void ppc_allocate_missing(Element *&array, int64_t rows, int64_t columns = 1) {
  if (array != nullptr || rows < 0 || columns < 0) return;
  const size_t size = sizeof(std::conditional_t<std::is_void_v<Element>, double, Element>);
  array = static_cast<Element *>(ppc_output_alloc(nullptr, rows * columns, size));
}

#define PPC_MISSING_SCALAR(...)
#define PPC_MISSING_ARRAY(type, name, length, ...) ppc_allocate_missing(out->name, length);
#define PPC_MISSING_MATRIX(type, name, rows, columns, ...) \
  ppc_allocate_missing(out->name, rows, columns);

// A macro, since only the problem's header knows the lengths, and it may come after this one.
#define ppc_task_execute(...)                                              \
  [](const ppc_input *in, ppc_output *out) {                               \
    PPC_OUTPUTS(PPC_MISSING_SCALAR, PPC_MISSING_ARRAY, PPC_MISSING_MATRIX) \
    return (ppc_task_execute)(in, out);                                    \
  }(__VA_ARGS__)
#endif

#endif
