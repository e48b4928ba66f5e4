#include "judge/compile/ahead.h"

#include <fcntl.h>
#include <signal.h>
#include <stdnoreturn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

struct ppc_builder {
  GArray *planned;
  pid_t process;
  int news;  // a byte for each build that has succeeded
  guint finished;
};

// A failure is left for the judge to find again, and to explain.
static noreturn void build_all(const ppc_workdir *workdir, const GArray *planned, int news) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (guint i = 0; i < planned->len; i++) {
    const ppc_planned_build *next = &g_array_index(planned, ppc_planned_build, i);
    ppc_build_log log = {.warnings = g_string_new(NULL)};
    GError *error = NULL;
    if (!ppc_build_task(workdir, &next->technology, next->purpose, &log, &error) ||
        write(news, "", 1) < 0)
      break;
  }
  _exit(0);
}

ppc_builder *ppc_builder_start(const ppc_workdir *workdir, GArray *planned) {
  ppc_builder *builder = g_new(ppc_builder, 1);
  *builder = (ppc_builder){planned, -1, -1};
  int ends[2];
  if (planned->len == 0 || pipe2(ends, O_CLOEXEC) != 0) return builder;
  builder->process = fork();
  if (builder->process == 0) build_all(workdir, planned, ends[1]);
  close(ends[1]);
  builder->news = ends[0];
  return builder;
}

void ppc_builder_await(ppc_builder *builder, const ppc_technology *technology,
                       ppc_purpose purpose) {
  for (guint i = 0; builder && i < builder->planned->len; i++) {
    const ppc_planned_build *each = &g_array_index(builder->planned, ppc_planned_build, i);
    // The technologies of a suite share one build.
    bool is_same = technology->suite ? each->technology.suite == technology->suite
                                     : each->technology.name == technology->name;
    if (!is_same || each->purpose != purpose) continue;
    while (builder->finished <= i && read(builder->news, &(char){0}, 1) == 1) builder->finished++;
  }
}

void ppc_builder_free(ppc_builder *builder) {
  if (!builder) return;
  if (builder->process > 0) {
    kill(builder->process, SIGTERM);  // It then ends its compiler, as after Ctrl-C.
    TEMP_FAILURE_RETRY(waitpid(builder->process, NULL, 0));
  }
  if (builder->news >= 0) close(builder->news);
  g_array_unref(builder->planned);
  g_free(builder);
}
