#include "gradebook/times.h"

#include "gradebook/history.h"
#include "gradebook/time_sheet.h"

static ppc_revision *with_digest(const ppc_entry *entry, const char *digest) {
  for (guint i = 0; entry && digest && i < entry->revisions->len; i++) {
    ppc_revision *revision = entry->revisions->pdata[i];
    if (revision->outline.digest == digest) return revision;
  }
  return NULL;
}

// A row that names no files speaks of the task as it had been merged by then, or else as it was
// first merged.
static ppc_revision *meant_by_hand(const ppc_entry *entry, const ppc_time_row *row) {
  ppc_revision *meant = NULL;
  for (guint i = 0; i < entry->revisions->len; i++) {
    ppc_revision *revision = entry->revisions->pdata[i];
    if (!(revision->landed || revision->is_current) ||
        !(revision->outline.written & 1U << row->technology))
      continue;
    if (!meant || (revision->authored && revision->authored <= row->moment)) meant = revision;
  }
  return meant;
}

static ppc_revision *revision_of(ppc_class *class, const ppc_time_row *row) {
  ppc_entry *entry = g_hash_table_lookup(class->by_name, row->task);
  ppc_revision *known = with_digest(entry, row->digest);
  if (known) return known;
  ppc_revision pushed = {row->task, row->commit, row->tree};
  if (row->tree)
    pushed.outline = ppc_outline_of_tree(class->course, class->repository, row->tree, row->task);
  if (pushed.outline.digest) entry = ppc_entry_that_was(class, row->task, &pushed.outline);
  if (row->commit) return entry ? ppc_entry_revision(entry, &pushed) : NULL;
  if (entry) return meant_by_hand(entry, row);
  ppc_class_notice(class, "%s is not used, since tasks/ has no %s. Rename or remove the row.",
                   row->place, row->task);
  return NULL;
}

static void bring_forward(gint64 *moment, gint64 other) {
  if (!*moment || other < *moment) *moment = other;
}

bool ppc_times_read(ppc_class *class, GError **error) {
  g_auto(ppc_times) times = {0};
  if (!ppc_times_load(class, &times, error)) return false;
  g_autoptr(GHashTable) by_tree = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < times.rows->len; i++) {
    const ppc_time_row *row = &g_array_index(times.rows, ppc_time_row, i);
    ppc_revision *revision = revision_of(class, row);
    if (!revision) continue;
    if (row->listed_tree) g_hash_table_insert(by_tree, (void *)row->listed_tree, revision);
    bring_forward(&revision->pushed[row->technology], row->moment);
    bring_forward(&revision->pushed[PPC_REPORT_PART], row->moment);
    revision->landed_as_pushed |=
        revision->landed && (!row->commit || row->commit == revision->commit);
    if (row->digest && !row->is_undecided) revision->passed_gate |= 1U << row->technology;
  }
  for (guint i = 0; i < times.rows->len; i++) {
    const ppc_time_row *row = &g_array_index(times.rows, ppc_time_row, i);
    ppc_revision *revision = g_hash_table_lookup(by_tree, row->listed_tree);
    if (revision && row->moment == revision->pushed[PPC_REPORT_PART])
      revision->follows = g_hash_table_lookup(by_tree, row->follows);
  }
  return true;
}
