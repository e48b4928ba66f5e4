#include "judge/sharing.h"

#include "base/text.h"

// A task that sends this many messages is too slow to run again for every rank of every count.
enum { CHATTY_OPERATIONS = 20000, CHATTY_RANKS = 3 };

typedef struct {
  ppc_trial **trial;
  int ranks;
  int allowed;
  bool doubtful;
  bool saw_repeats;
  bool overran;  // an unspoiled run
} inquiry;

static bool is_right(inquiry *state, ppc_case *test, bool *right, GError **error) {
  g_autoptr(ppc_finding) failure = NULL;
  ppc_trial *trial = *state->trial;
  if (!ppc_trial_run(trial, test, 0, &failure, error)) return false;
  g_ptr_array_set_size(trial->remarks, 0);
  // With a choice of senders, a rank may have been given no work by chance.
  ppc_round_facts facts = ppc_coordinator_facts(trial->session->coordinator);
  // Handing the input back changes the answer, but is no work.
  *right = !failure || (facts.only_echoed && !facts.uses_unchecked);
  state->overran |= failure && !test->spoil && ppc_is_over_a_limit(failure);
  state->doubtful |= *right && facts.choices > 0;
  return trial->session->ending == PPC_ANSWERED || ppc_trial_restart(state->trial, error);
}

// Generators that were seeded alike may have drifted a few numbers apart in earlier cases.
static uint64_t calls_of(const ppc_case *test, const ppc_wire_done *report) {
  return test->problem->sharing.random_points ? report->call_sketch : report->call_digest;
}

// Of the ranks that call the function at the same points, the root or else the lowest counts.
static bool repeats_calls(const ppc_case *test, const ppc_wire_done *reports, int rank) {
  uint64_t own = calls_of(test, &reports[rank]);
  bool repeats = own == calls_of(test, &reports[test->root]);
  for (int other = 0; other < rank; other++) repeats |= own == calls_of(test, &reports[other]);
  return own && repeats;
}

// A maximum or a minimum changes in one direction only.
static bool is_idle(inquiry *state, ppc_case *test, const ppc_wire_done *unspoiled, int rank,
                    bool *idle, GError **error) {
  bool repeats = repeats_calls(test, unspoiled, rank);
  state->saw_repeats |= repeats;
  if (repeats || test->problem->sharing.by_calls) {
    *idle = repeats || !unspoiled[rank].call_digest;
    return true;
  }
  bool finished = true;
  *idle = true;
  test->spoiled_rank = rank;
  for (test->spoil = 1; test->spoil >= -1 && finished && *idle; test->spoil -= 2) {
    finished = is_right(state, test, idle, error);
  }
  test->spoil = 0;
  return finished;
}

// Leaves in `suspects` those that are idle, or stops once few enough remain.
static bool narrow(inquiry *state, ppc_case *test, GArray *suspects, GError **error) {
  g_autofree ppc_wire_done *unspoiled =
      g_memdup2((*state->trial)->reports, state->ranks * sizeof *unspoiled);
  for (guint i = 0; i < suspects->len && (int)suspects->len > state->allowed;) {
    bool idle = false;
    int rank = g_array_index(suspects, int, i);
    if (!is_idle(state, test, unspoiled, rank, &idle, error)) return false;
    if (idle) {
      i++;
    } else {
      g_array_remove_index(suspects, i);
    }
  }
  return true;
}

static const char *explain_idleness(const inquiry *state, const ppc_problem *problem) {
  if (state->saw_repeats) {
    return problem->sharing.random_points
               ? "Such a rank draws the same points as another. Seed each rank's generator "
                 "differently."
               : "Such a rank calls the function at the very points that another does.";
  }
  if (problem->sharing.by_calls) return "Such a rank never calls the function.";
  ppc_schema inputs = problem->inputs();
  for (size_t i = 0; i < inputs.count; i++) {
    if (inputs.fields[i].shape != PPC_FUNCTION) continue;
    return "The answer is the same when the function gives wrong values on such a rank.";
  }
  return "Such a rank gets no data, or hands it back unchanged, or the answer is the same when it "
         "is spoiled.";
}

static ppc_finding *explain(const inquiry *state, const ppc_problem *problem, const GArray *idle,
                            bool uses_unchecked) {
  g_autofree char *ranks = ppc_text_ranks(idle);
  const char *doubt =
      uses_unchecked ? "Data that travels by a window or a file is not followed." : NULL;
  if (state->overran) doubt = "Under the checks, the largest case is over a limit.";
  if (!doubt && state->doubtful && (int)idle->len < state->ranks - 1) {
    doubt = "No work reached them in this run, but that may depend on the order of arrival.";
  }
  if (doubt) {
    return ppc_finding_as_warning(ppc_finding_new(
        PPC_KIND_NOT_PARALLEL, "It could not be shown that the work is shared with %s.\n%s", ranks,
        doubt));
  }
  return ppc_finding_new(
      PPC_KIND_NOT_PARALLEL,
      "Not parallel: %s contribute%s nothing.\n"
      "%s\n"
      "Give each rank a part of the input, and use its result. Beside the root, %d may be idle.",
      ranks, idle->len == 1 ? "s" : "", explain_idleness(state, problem), state->allowed);
}

bool ppc_check_sharing(ppc_trial **trial, ppc_case *test, ppc_finding **finding, bool *overran,
                       GError **error) {
  const ppc_problem *problem = test->problem;
  inquiry state = {trial, (*trial)->session->launch.ranks, problem->sharing.idle_ranks};
  if (problem->sharing.working_ranks) {
    state.allowed = state.ranks - problem->sharing.working_ranks(state.ranks);
  }
  ppc_round_facts facts = ppc_coordinator_facts((*trial)->session->coordinator);
  if (facts.operations > CHATTY_OPERATIONS && state.ranks > CHATTY_RANKS) return true;
  g_autoptr(GArray) idle = g_array_new(FALSE, FALSE, sizeof(int));
  for (int rank = 0; rank < state.ranks; rank++) {
    if (rank != test->root) g_array_append_val(idle, rank);
  }
  if (!narrow(&state, test, idle, error)) return false;
  if ((int)idle->len <= state.allowed) return true;

  // A task may rightly keep a small input on few ranks, so the largest case has the last word.
  g_autoptr(ppc_case) largest = ppc_problem_timed_case(problem, state.ranks, (*trial)->seed, 0);
  largest->gets_more_time = true;
  bool right = false;
  if (!facts.uses_unchecked &&
      (!is_right(&state, largest, &right, error) ||
       (right && !state.overran && !narrow(&state, largest, idle, error)))) {
    return false;
  }
  if ((int)idle->len <= state.allowed) return true;
  *overran = state.overran;
  *finding = explain(&state, problem, idle, facts.uses_unchecked);
  (*finding)->ranks = state.ranks;
  (*finding)->threads = (*trial)->session->launch.threads;
  (*finding)->case_name = g_strdup(test->name);
  return true;
}
