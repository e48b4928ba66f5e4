// A program of its own has no oracle. So where a codelet may read an array that was never uploaded,
// it is run with the host's values there, and then with poison. If the results differ, it does.
#include "rank/offload/runtime.h"

int ppc_hmpp_device_type(void) __asm__("acc_get_device_type");

enum { PPC_HMPP_ON_HOST = 2 };  // acc_device_host. A GPU's sums may differ from run to run.

typedef struct {
  int is_doubted;
  char *before;    // what the device held, for one that is doubted or may change
  char *expected;  // and after a run with the host's values
} ppc_hmpp_sample;

static ppc_hmpp_sample *ppc_hmpp_samples;  // while a probe lasts
static int ppc_hmpp_poisoned;              // the argument that is on trial, or -1

static char *ppc_hmpp_copy_of(const ppc_hmpp_argument *argument) {
  return __builtin_memcpy(ppc_hmpp_zeros(argument->bytes), argument->device, argument->bytes);
}

static int ppc_hmpp_is_doubted(const ppc_hmpp_site *site, const ppc_hmpp_argument *argument) {
  return argument->traits & PPC_HMPP_IS_READ_FIRST && argument->bytes > 0 &&
         !ppc_hmpp_view_of(site, argument).buffer->has_data;
}

static void ppc_hmpp_start_probe(const ppc_hmpp_site *site) {
  int has_doubt = 0;
  for (int i = 0; i < site->count; i++) has_doubt |= ppc_hmpp_is_doubted(site, &site->arguments[i]);
  if (!has_doubt || !site->may_repeat || ppc_hmpp_device_type() != PPC_HMPP_ON_HOST) return;
  ppc_hmpp_samples = ppc_hmpp_zeros(site->count * sizeof *ppc_hmpp_samples);
  ppc_hmpp_poisoned = -1;
  for (int i = 0; i < site->count; i++) {
    const ppc_hmpp_argument *argument = &site->arguments[i];
    ppc_hmpp_samples[i].is_doubted = ppc_hmpp_is_doubted(site, argument);
    if (ppc_hmpp_samples[i].is_doubted || argument->traits & PPC_HMPP_MAY_CHANGE)
      ppc_hmpp_samples[i].before = ppc_hmpp_copy_of(argument);
  }
}

static void ppc_hmpp_judge_run(const ppc_hmpp_site *site) {
  for (int i = 0; i < site->count; i++) {
    const ppc_hmpp_argument *argument = &site->arguments[i];
    ppc_hmpp_sample *sample = &ppc_hmpp_samples[i];
    if (!(argument->traits & PPC_HMPP_MAY_CHANGE)) continue;
    if (ppc_hmpp_poisoned < 0) sample->expected = ppc_hmpp_copy_of(argument);
    const char *now = argument->device;
    const char *host = argument->host;
    for (long long at = 0; at < argument->bytes; at++) {
      if (now[at] == sample->expected[at] ||
          (i == ppc_hmpp_poisoned && now[at] == sample->before[at] &&
           sample->expected[at] == host[at]))
        continue;
      const ppc_hmpp_argument *cause = &site->arguments[ppc_hmpp_poisoned];
      int was_released = ppc_hmpp_slot_of(site->owner, cause->slot)->was_released;
      ppc_hmpp_fail(was_released ? PPC_HMPP_WAS_RELEASED : PPC_HMPP_NEVER_UPLOADED,
                    ppc_hmpp_place_of(site, cause));
    }
  }
}

// Past the last argument comes the true run.
static void ppc_hmpp_set_stage(const ppc_hmpp_site *site) {
  int is_over = ppc_hmpp_poisoned == site->count;
  for (int i = 0; i < site->count; i++) {
    const ppc_hmpp_argument *argument = &site->arguments[i];
    const ppc_hmpp_sample *sample = &ppc_hmpp_samples[i];
    const void *content =
        sample->is_doubted && i != ppc_hmpp_poisoned && !is_over ? argument->host : sample->before;
    if (content) __builtin_memcpy(argument->device, content, argument->bytes);
    if (is_over) __builtin_free(sample->before);
    if (is_over) __builtin_free(sample->expected);
  }
  if (is_over) __builtin_free(ppc_hmpp_samples);
  if (is_over) ppc_hmpp_samples = NULL;
}

int ppc_hmpp_prepare_run(ppc_hmpp_site *site) {
  if (site->runs == 0) ppc_hmpp_start_probe(site);
  if (!ppc_hmpp_samples) return site->runs == 0;
  if (site->runs > 0) {
    ppc_hmpp_judge_run(site);
    do ppc_hmpp_poisoned++;
    while (ppc_hmpp_poisoned < site->count && !ppc_hmpp_samples[ppc_hmpp_poisoned].is_doubted);
  }
  ppc_hmpp_set_stage(site);
  return 1;
}
