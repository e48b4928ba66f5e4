// `ordered` with `depend`, which Archer does not follow. OpenMP's runtime takes this for its tool.
// It keeps the dependences between iterations, and leaves every other event to Archer.
#include <dlfcn.h>
#include <omp-tools.h>
#include <stdlib.h>
#include <string.h>

#include "rank/worker/races/stand_in.h"

// Iterations that share an address are ordered more than they are, never less. In a loop of one
// dimension they lie this far apart.
enum { ITERATIONS = 1 << 14, DIMENSION_STRIDE = 1237 };
static uint64_t iterations[ITERATIONS];

static ompt_initialize_t initialize_archer;
static ompt_function_lookup_t look_up_in_runtime;
static ompt_callback_dependences_t tell_archer;

static void *address_of(const ompt_dependence_t *dimensions, int count) {
  uint64_t index = 0;
  for (int i = 0; i < count; i++) index = index * DIMENSION_STRIDE + dimensions[i].variable.value;
  return &iterations[index % ITERATIONS];
}

// A source is told before it frees those that wait, and a sink after its wait.
static void on_dependences(ompt_data_t *task, const ompt_dependence_t *dependences, int count) {
  if (count > 0 && dependences->dependence_type == ompt_dependence_type_source) {
    __tsan_release(address_of(dependences, count));
  } else if (count > 0 && dependences->dependence_type == ompt_dependence_type_sink) {
    __tsan_acquire(address_of(dependences, count));
  } else {
    tell_archer(task, dependences, count);
  }
}

static ompt_set_result_t set_callback(ompt_callbacks_t event, ompt_callback_t callback) {
  if (event == ompt_callback_dependences) {
    tell_archer = (ompt_callback_dependences_t)callback;
    callback = (ompt_callback_t)on_dependences;
  }
  return ((ompt_set_callback_t)look_up_in_runtime("ompt_set_callback"))(event, callback);
}

static ompt_interface_fn_t look_up(const char *name) {
  return strcmp(name, "ompt_set_callback") == 0 ? (ompt_interface_fn_t)set_callback
                                                : look_up_in_runtime(name);
}

static int initialize(ompt_function_lookup_t lookup, int device, ompt_data_t *data) {
  look_up_in_runtime = lookup;
  return initialize_archer(look_up, device, data);
}

PPC_EXPORT ompt_start_tool_result_t *ompt_start_tool(unsigned version, const char *runtime);
ompt_start_tool_result_t *ompt_start_tool(unsigned version, const char *runtime) {
  const char *path = getenv("OMP_TOOL_LIBRARIES");
  void *archer = path ? dlopen(path, RTLD_LAZY) : NULL;
  void *start = archer ? dlsym(archer, "ompt_start_tool") : NULL;
  ompt_start_tool_result_t *tool =
      start ? ((__typeof__(ompt_start_tool) *)start)(version, runtime) : NULL;
  if (!tool) return NULL;
  initialize_archer = tool->initialize;
  tool->initialize = initialize;
  return tool;
}
