#include "judge/run/reuse.h"

#include "judge/compile/inspect.h"
#include "judge/problem/assignment.h"

// The calls in which the monitor puts the smaller world in place, and those without a communicator
// that leave nothing behind.
#define REUSABLE_CALLS                                                                             \
  "MPI_(I?[SsRr]?[Ss]end(recv(_replace)?|_init)?|I?[Rr]ecv(_init)?|I?[Mm]?[Pp]robe|I?[Mm]recv|"    \
  "(Wait|Test)(all|any|some|_cancelled)?|Start(all)?|Cancel|Request_free|Get_(count|address)|"     \
  "I?([Bb]arrier|[Bb]cast|([Aa]ll)?([Gg]ather|[Rr]educe|toall)[vw]?|[Ss]catterv?|([Ee]x)?[Ss]can)" \
  "|"                                                                                              \
  "I?[Rr]educe_(scatter(_block)?|local)|Comm_(rank|size|dup|split|create|group|free)|"             \
  "Cart_(create|sub|shift|coords|rank|get)|Dims_create|(Group|Op)_\\w+|Type_(?!.*(attr|keyval))"   \
  "\\w+|Wtime|Initialized|Finalized)"

enum { FEWEST_CONFIGURATIONS = 3 };

bool ppc_may_reuse_ranks(const ppc_request *request, const ppc_technology *technology,
                         const ppc_submission *submission) {
  return !ppc_assignment_of(submission->problem) && technology->has_ranks &&
         !technology->has_threads && !request->case_name &&
         (technology->suite || !ppc_has_own_tests(submission));
}

int ppc_ranks_to_reuse(const ppc_job *job, const GArray *plan, const ppc_object *object) {
  if (!ppc_may_reuse_ranks(job->request, job->technology, job->workdir->submission) ||
      plan->len < FEWEST_CONFIGURATIONS ||
      ppc_inspect_uses(object, "(?!" REUSABLE_CALLS "$)MPIX?_(?!F_|UNWEIGHTED|WEIGHTS).*"))
    return 0;
  int most = 0;
  for (guint i = 0; i < plan->len; i++) {
    int ranks = g_array_index(plan, ppc_configuration, i).team.ranks;
    if (ranks <= PPC_USUAL_HIGHEST_RANKS) most = MAX(most, ranks);
  }
  return most;
}
