#include "judge/run/plan.h"

#include <stdlib.h>

#include "judge/problem/assignment.h"
#include "wire/messages.h"

static const int usual_threads[] = {1, 2, 3, 4, 7, 8};

// The grid of ranks and threads ends here. Each larger pair would cost half a second.
enum { MOST_IN_GRID = 9 };

// A race needs no particular count, and shows between any two of these.
enum { RACING_RANKS = 2, FEWEST_RACING_THREADS = 3, SHARING_THREADS = 4 };

static bool has(const int *counts, size_t size, int count) {
  for (size_t i = 0; i < size; i++) {
    if (counts[i] == count) return true;
  }
  return false;
}

static bool is_chosen(const GArray *chosen, int count) {
  return has((const int *)chosen->data, chosen->len, count);
}

static void note_missing_ranks(const ppc_job *job) {
  const GArray *chosen = job->request->ranks;
  const ppc_assignment *assignment = ppc_assignment_of(ppc_job_problem(job));
  uint64_t needed = assignment && assignment->ranks ? assignment->ranks : UINT64_MAX;
  for (int count = 1; chosen && count <= PPC_USUAL_HIGHEST_RANKS; count++)
    job->result->fewer_ranks |= (needed >> (count - 1) & 1) && !is_chosen(chosen, count);
}

static bool has_own_case_for(const ppc_job *job, int ranks) {
  const GPtrArray *cases = job->workdir->submission->own_cases;
  for (guint i = 0; i < cases->len; i++) {
    if (ppc_case_ranks(cases->pdata[i]) == ranks) return true;
  }
  return false;
}

// An own case that names its rank count brings that count along, unless the user chose the counts.
// The large cases run on 1, where one rank holds all of an input, and on the usual count that is
// nearest to `large_ranks`.
static void plan_rank_counts(const ppc_job *job, int large_ranks, GArray *plan) {
  const GArray *chosen = job->request->ranks;
  for (int ranks = 1; ranks <= PPC_MAX_RANKS; ranks++) {
    bool is_extra = !chosen && ranks > PPC_USUAL_HIGHEST_RANKS;
    if (chosen ? !is_chosen(chosen, ranks) : is_extra && !has_own_case_for(job, ranks)) continue;
    ppc_configuration next = {.team = {ranks},
                              .parts = ranks,
                              .large_parts = ranks == 1,
                              .named_ranks = ranks,
                              .own_cases_only = is_extra,
                              .repeats_cases = true,
                              .runs_own_tests = !is_extra,
                              .checks_ranks = ranks > 1};
    g_array_append_val(plan, next);
  }
  ppc_configuration *best = NULL;
  for (guint i = 0; i < plan->len; i++) {
    ppc_configuration *each = &g_array_index(plan, ppc_configuration, i);
    if (each->parts > PPC_USUAL_HIGHEST_RANKS) break;
    if (!best || abs(each->parts - large_ranks) <= abs(best->parts - large_ranks)) best = each;
  }
  if (best) best->large_parts = best->parts;
}

void ppc_plan_ranks(const ppc_job *job, GArray *plan) {
  note_missing_ranks(job);
  plan_rank_counts(job, PPC_LARGE_RANKS, plan);
}

void ppc_plan_one_process(const ppc_job *job, GArray *plan) {
  bool depends_on_ranks = ppc_schema_field(ppc_job_problem(job)->inputs(), "ranks") != NULL;
  if (depends_on_ranks) note_missing_ranks(job);
  plan_rank_counts(job, 1, plan);
  for (guint i = 0; i < plan->len; i++) {
    ppc_configuration *each = &g_array_index(plan, ppc_configuration, i);
    each->team.ranks = 1;
    each->repeats_cases = depends_on_ranks;
    each->runs_own_tests = i + 1 == plan->len;
    if (!depends_on_ranks && !job->request->ranks && !each->own_cases_only) each->named_ranks = 0;
  }
}

static bool is_wanted(const GArray *ranks, const GArray *threads, ppc_team team) {
  if (threads ? !is_chosen(threads, team.threads)
              : !has(usual_threads, G_N_ELEMENTS(usual_threads), team.threads))
    return false;
  if (ranks ? !is_chosen(ranks, team.ranks) : team.ranks > PPC_USUAL_HIGHEST_RANKS) return false;
  return team.ranks * team.threads <= MOST_IN_GRID || (ranks && (threads || team.threads <= 2)) ||
         (threads && team.ranks <= 2);
}

static int distance_from_ideal(ppc_team team) {
  return abs(team.ranks - RACING_RANKS) * PPC_MAX_THREADS + abs(team.threads - SHARING_THREADS);
}

static void choose_thread_checks(GArray *plan) {
  ppc_configuration *best = NULL;
  for (guint i = 0; i < plan->len; i++) {
    ppc_configuration *each = &g_array_index(plan, ppc_configuration, i);
    if (each->team.threads == 1) continue;
    if (!best || distance_from_ideal(each->team) <= distance_from_ideal(best->team)) best = each;
  }
  if (!best) return;
  best->checks_threads = best->looks_for_races = true;
  best->large_parts = MIN(best->team.ranks * best->team.threads, PPC_USUAL_HIGHEST_RANKS);
}

static void plan_grid(const ppc_job *job, const GArray *chosen_ranks, int most_ranks,
                      GArray *plan) {
  const GArray *chosen = job->request->threads;
  for (size_t i = 0; chosen && i < G_N_ELEMENTS(usual_threads); i++)
    job->result->fewer_threads |= !is_chosen(chosen, usual_threads[i]);
  for (int ranks = 1; ranks <= most_ranks; ranks++) {
    guint first = plan->len;
    for (int threads = 1; threads <= PPC_MAX_THREADS; threads++) {
      ppc_configuration next = {
          .team = {ranks, threads},
          .parts = ranks > 1 ? ranks : threads,
          .named_ranks = ranks,
          .repeats_cases = true,
          .runs_own_tests = true,
          .checks_ranks = ranks > 1 && plan->len == first,
          .looks_for_races =
              threads > 1 && (chosen || (ranks == 1 && threads == FEWEST_RACING_THREADS))};
      if (is_wanted(chosen_ranks, chosen, next.team)) g_array_append_val(plan, next);
    }
  }
  choose_thread_checks(plan);
}

void ppc_plan_threads(const ppc_job *job, GArray *plan) { plan_grid(job, NULL, 1, plan); }

void ppc_plan_ranks_of_threads(const ppc_job *job, GArray *plan) {
  note_missing_ranks(job);
  plan_grid(job, job->request->ranks, PPC_MAX_RANKS, plan);
}
