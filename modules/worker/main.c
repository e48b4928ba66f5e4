// The untrusted side. One worker runs on each rank, inside the sandbox. It loads the task's shared
// object, receives inputs, runs the stages and returns outputs. It never sees an expected answer.
#include <dlfcn.h>
#include <fcntl.h>
#include <ppc/testing.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "wire/channel.h"
#include "wire/fault.h"
#include "worker/case_data.h"
#include "worker/own_tests.h"
#include "worker/world.h"

static int channel;
static int own_rank;
static void *task_object;
static ppc_stage stages[PPC_STAGE_POST_PROCESSING + 1];

static void send_number(ppc_message_type type, uint32_t number) {
  ppc_channel_send(channel, type, &number, sizeof number);
}

static uint64_t now_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

static void *required_symbol(const char *name) {
  void *symbol = task_object ? dlsym(task_object, name) : NULL;
  if (!symbol) ppc_fault_report(PPC_FAULT_LOAD, 0, NULL, dlerror());
  return symbol;
}

static void load_task(uint32_t path_size) {
  char *path = calloc(path_size + 1, 1);
  ppc_channel_read(channel, path, path_size);
  task_object = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  free(path);
  const ppc_stages *named = required_symbol("ppc_task_stages");
  stages[PPC_STAGE_VALIDATION] = named->validation;
  stages[PPC_STAGE_PRE_PROCESSING] = named->pre_processing;
  stages[PPC_STAGE_RUN] = named->run;
  stages[PPC_STAGE_POST_PROCESSING] = named->post_processing;
  uint32_t present = 0;
  for (int stage = 0; stage <= PPC_STAGE_POST_PROCESSING; stage++) {
    if (stages[stage]) present |= 1U << stage;
  }
  send_number(PPC_MESSAGE_LOADED, present);
}

static bool run_stage(ppc_stage_id stage, ppc_task *task) {
  ppc_fault_set_stage(stage);
  return !stages[stage] || stages[stage](task);
}

static void run_case(void) {
  ppc_case_data data;
  ppc_case_data_receive(&data, channel);
  ppc_task task = {.in = (const ppc_input *)data.in, .out = (ppc_output *)data.out};
  ppc_wire_done done = {0};
  ppc_world_spoil(data.header.spoil);

  uint64_t start = now_ns();
  bool accepted = run_stage(PPC_STAGE_VALIDATION, &task);
  done.validation_ns = now_ns() - start;
  send_number(PPC_MESSAGE_VALIDATED, accepted);

  if (ppc_world_agree(accepted) && data.header.valid) {
    start = now_ns();
    for (int stage = PPC_STAGE_PRE_PROCESSING; stage <= PPC_STAGE_POST_PROCESSING; stage++) {
      if (!run_stage(stage, &task)) ppc_fault_report(PPC_FAULT_STAGE_FAILED, 0, NULL, NULL);
    }
    done.solution_ns = now_ns() - start;
  }
  fflush(stdout);
  ppc_world_finish();
  ppc_fault_set_stage(PPC_STAGE_COLLECTING);
  ppc_case_data_reply(&data, done, channel);
}

bool ppc_task_execute(const ppc_input *in, ppc_output *out) {
  ppc_task task = {.in = in, .out = out};
  bool passed = ppc_world_agree(run_stage(PPC_STAGE_VALIDATION, &task));
  for (int stage = PPC_STAGE_PRE_PROCESSING; stage <= PPC_STAGE_POST_PROCESSING; stage++) {
    passed = passed && run_stage(stage, &task);
  }
  ppc_fault_set_stage(PPC_STAGE_OWN_TESTS);
  return passed;
}

int ppc_test_rank(void) { return own_rank; }

int ppc_num_threads(void) {
  const char *text = getenv("PPC_NUM_THREADS");
  long threads = text ? strtol(text, NULL, 10) : 1;
  return threads > 1 ? (int)threads : 1;
}

static void send_test_failure(const char *test, const char *file, int line, const char *text) {
  ppc_wire_test_failure failure = {.line = line};
  snprintf(failure.test, sizeof failure.test, "%s", test);
  snprintf(failure.file, sizeof failure.file, "%s", file);
  snprintf(failure.text, sizeof failure.text, "%s", text);
  ppc_channel_send(channel, PPC_MESSAGE_TEST_FAILED, &failure, sizeof failure);
}

static void run_own_tests(void) {
  ppc_fault_set_stage(PPC_STAGE_OWN_TESTS);
  __typeof__(ppc_run_own_tests) *run_all = NULL;
  *(void **)&run_all = required_symbol("ppc_run_own_tests");
  int count = run_all(send_test_failure);
  fflush(stdout);
  ppc_world_finish();
  send_number(PPC_MESSAGE_TESTS_DONE, (uint32_t)count);
}

static void on_task_exit(int status, void *unused) {
  ppc_fault_report(PPC_FAULT_EXIT, status, NULL, NULL);
}

// These run no handlers, so the task's link sends them here.
// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
PPC_EXPORT void __wrap__exit(int status);
void __wrap__exit(int status) { on_task_exit(status, NULL); }
PPC_EXPORT void __wrap__Exit(int status) __attribute__((alias("__wrap__exit")));
PPC_EXPORT void __wrap_quick_exit(int status) __attribute__((alias("__wrap__exit")));
// NOLINTEND(bugprone-reserved-identifier)

// What the task prints travels apart from the results, so it cannot spoil them. A timed case
// is so large that a line for each element would use up the time limit, so there it is discarded.
static void redirect_output(int rank, int ranks) {
  int output = ppc_channel_open(PPC_ROLE_OUTPUT, rank, ranks);
  if (PPC_IS_TIMED) output = open("/dev/null", O_WRONLY);
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  close(output);
  static char buffer[BUFSIZ];
  setvbuf(stdout, buffer, PPC_IS_TIMED ? _IOFBF : _IOLBF, sizeof buffer);
  if (PPC_IS_TIMED) setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
  if (!freopen("/dev/null", "r", stdin)) close(STDIN_FILENO);
}

int main(void) {
  int ranks = 0;
  ppc_world_start(&own_rank, &ranks);
  channel = ppc_channel_open(PPC_ROLE_WORKER, own_rank, ranks);
  ppc_fault_watch(channel, true);
  redirect_output(own_rank, ranks);
  on_exit(on_task_exit, NULL);
  for (;;) {  // The judge ends the worker.
    ppc_wire_header header;
    ppc_channel_read(channel, &header, sizeof header);
    if (header.type == PPC_MESSAGE_LOAD) load_task(header.size);
    if (header.type == PPC_MESSAGE_CASE) run_case();
    if (header.type == PPC_MESSAGE_OWN_TESTS) run_own_tests();
  }
}
