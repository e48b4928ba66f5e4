#include "class/grading/backlog.h"

#include "class/gradebook/assembly.h"
#include "judge/launch/cores.h"

enum { FEWEST_TIMED_CORES = 2 };

ppc_cores ppc_cores_here(void) { return (ppc_cores){ppc_usable_cores(), ppc_whole_cores()}; }

int ppc_cores_awaited(const ppc_entry *entry, const ppc_record *record) {
  const ppc_performance *timed = ppc_record_outcome(record)->graded;
  bool earns = entry->task && entry->task->performance[record->technology] > 0;
  if (!earns || !ppc_is_timed(timed) || !timed->pending) return 0;
  return MAX(ppc_cores_used(timed), FEWEST_TIMED_CORES);
}

static bool is_due(const ppc_entry *entry, ppc_awaited work, ppc_cores machine) {
  const ppc_record *record = ppc_standing_record(&entry->stored, work.technology, work.attempt);
  if (!record) return true;
  int needed = ppc_cores_awaited(entry, record);
  bool has_threads = ppc_technologies[work.technology]->needs_real_cores;
  return needed > 0 && needed <= (has_threads ? machine.whole : machine.usable);
}

GArray *ppc_backlog_of(const ppc_entry *entry, ppc_cores machine) {
  GArray *backlog = g_array_new(FALSE, FALSE, sizeof(ppc_awaited));
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    ppc_awaited work = {i, ppc_current_attempt(entry->attempts[i])};
    if (work.attempt && work.attempt->digest && is_due(entry, work, machine))
      g_array_append_val(backlog, work);
  }
  for (guint i = 0; i < entry->awaited->len; i++) {
    ppc_awaited work = g_array_index(entry->awaited, ppc_awaited, i);
    if (!ppc_attempt_is_current(work.attempt) && is_due(entry, work, machine))
      g_array_append_val(backlog, work);
  }
  return backlog;
}

bool ppc_has_backlog(const ppc_entry *entry, ppc_cores machine) {
  g_autoptr(GArray) backlog = ppc_backlog_of(entry, machine);
  return backlog->len > 0 || ppc_why_unread(entry);
}
