#include "rank/worker/suites.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#include "rank/link/channel.h"
#include "rank/link/fault.h"
#include "rank/link/stack.h"
#include "rank/suite/host.h"
#include "rank/worker/world.h"
#include "wire/seconds.h"

static int judge;
static const ppc_extension *extended;
static __typeof__(ppc_suite_run) *run_in_driver;
static ppc_wire_test order;
static double started;
static double seconds;

static void tell(const ppc_wire_test_news *news) {
  ppc_channel_send(judge, PPC_MESSAGE_TEST_NEWS, news, sizeof *news);
}

static void fail(ppc_wire_test_failure *failure, void *function) {
  void *as_return = (char *)function + 1;
  ppc_stack_describe(&failure->function, &as_return, function != NULL);
  ppc_channel_send(judge, PPC_MESSAGE_TEST_FAILED, failure, sizeof *failure);
}

static double work(void) { return extended && extended->clock ? extended->clock->work() : 0; }

static void start_clock(double earlier_work) {
  ppc_world_agree(true);
  started = ppc_seconds_on(CLOCK_MONOTONIC);
  if (extended && extended->clock) extended->clock->start(earlier_work);
}

static void stop_clock(void) {
  seconds = ppc_seconds_on(CLOCK_MONOTONIC) - started;
  if (extended && extended->clock) extended->clock->stop();
}

static bool run_order(ppc_task *unused) {
  static const ppc_suite_host host = {tell, fail,        ppc_fault_set_stage,
                                      work, start_clock, stop_clock};
  run_in_driver(&order, &host);
  return true;
}

bool ppc_suites_load(int channel, void *object, const ppc_extension *extension) {
  __typeof__(ppc_suite_list) *list = NULL;
  *(void **)&list = dlsym(object, "ppc_suite_list");
  if (!list) return false;
  *(void **)&run_in_driver = dlsym(object, "ppc_suite_run");
  judge = channel;
  extended = extension;
  const char *names = list();
  ppc_channel_send(judge, PPC_MESSAGE_LOADED, names, strlen(names));
  return true;
}

void ppc_suites_run(void) {
  ppc_channel_read(judge, &order, sizeof order);
  ppc_fault_set_stage(PPC_STAGE_OWN_TESTS);
  if (extended && extended->begin) extended->begin(&(ppc_wire_case){0});
  if (extended && extended->clock) extended->clock->stop();
  ppc_world_begin(NULL);
  (void)(extended && extended->run_stage ? extended->run_stage(run_order, NULL) : run_order(NULL));
  ppc_wire_done done = {.solution_ns = (uint64_t)(seconds * 1e9)};
  if (extended) extended->finish(&done);
  fflush(stdout);
  ppc_world_finish(&done);
  ppc_channel_send(judge, PPC_MESSAGE_CASE_DONE, &done, sizeof done);
}
