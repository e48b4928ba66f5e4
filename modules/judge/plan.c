#include "judge/plan.h"

#include <stdlib.h>

#include "launch/session.h"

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

bool ppc_depends_on_ranks(const ppc_job *job) {
  return ppc_uses_mpi(job->technology) || ppc_schema_field(ppc_job_problem(job)->inputs(), "ranks");
}

// An own case that names its rank count brings that count along, unless the user chose the counts.
static void plan_without_threads(const ppc_job *job, GArray *plan) {
  const GArray *chosen = job->request->ranks;
  bool mpi = ppc_uses_mpi(job->technology);
  for (int ranks = 1; ranks <= PPC_MAX_RANKS; ranks++) {
    if (chosen && !is_chosen(chosen, ranks)) continue;
    ppc_stint stint = {{mpi ? ranks : 1}, ranks, !chosen && ranks > PPC_USUAL_HIGHEST_RANKS, mpi};
    g_array_append_val(plan, stint);
  }
}

static bool is_wanted(const ppc_job *job, ppc_team team) {
  const GArray *ranks = job->request->ranks;
  const GArray *threads = job->request->threads;
  if (threads ? !is_chosen(threads, team.threads)
              : !has(usual_threads, G_N_ELEMENTS(usual_threads), team.threads))
    return false;
  if (!ppc_uses_mpi(job->technology)) return team.ranks == 1;
  if (ranks ? !is_chosen(ranks, team.ranks) : team.ranks > PPC_USUAL_HIGHEST_RANKS) return false;
  return team.ranks * team.threads <= MOST_IN_GRID || (ranks && (threads || team.threads <= 2)) ||
         (threads && team.ranks <= 2);
}

static int distance_from_ideal(ppc_team team) {
  return abs(team.ranks - RACING_RANKS) * PPC_MAX_THREADS + abs(team.threads - SHARING_THREADS);
}

static void choose_thread_check(GArray *plan) {
  ppc_stint *best = NULL;
  for (guint i = 0; i < plan->len; i++) {
    ppc_stint *stint = &g_array_index(plan, ppc_stint, i);
    if (stint->team.threads == 1) continue;
    if (!best || distance_from_ideal(stint->team) <= distance_from_ideal(best->team)) best = stint;
  }
  if (best) best->checks_threads = true;
}

static void plan_with_threads(const ppc_job *job, GArray *plan) {
  for (int ranks = 1; ranks <= PPC_MAX_RANKS; ranks++) {
    bool is_first = true;
    for (int threads = 1; threads <= PPC_MAX_THREADS; threads++) {
      ppc_stint stint = {
          {ranks, threads}, ranks > 1 ? ranks : threads, .checks_ranks = is_first && ranks > 1};
      if (!is_wanted(job, stint.team)) continue;
      g_array_append_val(plan, stint);
      is_first = false;
    }
  }
  choose_thread_check(plan);
}

static void keep_racing(const ppc_job *job, GArray *plan) {
  for (guint i = plan->len; i-- > 0;) {
    ppc_stint *stint = &g_array_index(plan, ppc_stint, i);
    ppc_team team = stint->team;
    stint->checks_ranks = false;
    bool is_usual = team.ranks == 1 && team.threads == FEWEST_RACING_THREADS;
    if (team.threads == 1 || !(stint->checks_threads || is_usual || job->request->threads))
      g_array_remove_index(plan, i);
  }
}

// One rank, which holds all of an input, and the usual count that is nearest to PPC_LARGE_RANKS.
static void choose_large_cases(const ppc_job *job, GArray *plan) {
  ppc_stint *best = NULL;
  int ideal = ppc_uses_mpi(job->technology) ? PPC_LARGE_RANKS : 1;
  for (guint i = 0; i < plan->len; i++) {
    ppc_stint *stint = &g_array_index(plan, ppc_stint, i);

    if (stint->team.threads) {
      int all = stint->team.ranks * stint->team.threads;
      if (stint->checks_threads) stint->large_parts = MIN(all, PPC_USUAL_HIGHEST_RANKS);
      continue;
    }
    if (stint->parts > PPC_USUAL_HIGHEST_RANKS) continue;
    if (stint->parts == 1) stint->large_parts = 1;
    if (!best || abs(stint->parts - ideal) <= abs(best->parts - ideal)) best = stint;
  }
  if (best) best->large_parts = best->parts;
}

GArray *ppc_plan_stints(const ppc_job *job, ppc_purpose purpose) {
  GArray *plan = g_array_new(FALSE, FALSE, sizeof(ppc_stint));
  (ppc_uses_threads(job->technology) ? plan_with_threads : plan_without_threads)(job, plan);
  (ppc_finds_races(purpose) ? keep_racing : choose_large_cases)(job, plan);
  return plan;
}

void ppc_plan_note_gaps(const ppc_job *job) {
  const GArray *ranks = ppc_depends_on_ranks(job) ? job->request->ranks : NULL;
  const GArray *threads = ppc_uses_threads(job->technology) ? job->request->threads : NULL;
  for (int count = 1; ranks && count <= PPC_USUAL_HIGHEST_RANKS; count++)
    job->result->fewer_ranks |= !is_chosen(ranks, count);
  for (size_t i = 0; threads && i < G_N_ELEMENTS(usual_threads); i++)
    job->result->fewer_threads |= !is_chosen(threads, usual_threads[i]);
}
