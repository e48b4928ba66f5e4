#include "reviewing/decision.h"

#include "base/files.h"
#include "base/text.h"
#include "course/rubric.h"
#include "course/yaml_edit.h"
#include "gradebook/report_mark.h"
#include "reviewing/queue.h"

static char *marks_text(const ppc_course *course, const GArray *marks) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < marks->len; i++) {
    g_autofree char *value = ppc_text_real(g_array_index(marks, double, i), false);
    g_string_append_printf(text, "\n  %s: %s", ppc_criterion_at(course, i)->name, value);
  }
  return g_string_free(text, FALSE);
}

static void change_text(GPtrArray *changes, const char *key, const char *text) {
  if (text) ppc_yaml_change(changes, key, *text ? ppc_yaml_quoted(text) : NULL);
}

static GPtrArray *changes_of(const ppc_course *course, const ppc_entry *entry,
                             const ppc_decision *decision) {
  GPtrArray *changes = ppc_yaml_changes_new();
  bool marks_it = decision->marks || decision->report;
  // A comment alone must not tie an old mark to new files.
  bool is_read = marks_it || !ppc_report_item(entry);
  if (marks_it || (is_read && ppc_review_is_stale(entry))) {
    ppc_yaml_change(changes, "marks", decision->marks ? marks_text(course, decision->marks) : NULL);
    ppc_yaml_change(changes, "report",
                    decision->report ? ppc_text_real(*decision->report, false) : NULL);
  }
  if (is_read)
    ppc_yaml_change(changes, "read", g_strdup_printf("\"%.*s\"", PPC_READ_DIGITS, entry->digest));
  if (decision->copying != PPC_UNDECIDED)
    ppc_yaml_change(changes, "copied",
                    g_strdup(decision->copying == PPC_COPIED ? "true" : "false"));
  change_text(changes, "comment", decision->comment);
  change_text(changes, "note", decision->note);
  return changes;
}

static char *review_path(const ppc_class *class, const ppc_entry *entry) {
  if (entry->review.path) return g_strdup(entry->review.path);
  if (class->private_directory)
    return g_strdup_printf("%s/reviews/%s.yml", class->private_directory, entry->name);
  return g_strdup_printf("%s/course/reviews/%s.yml", class->course->root, entry->name);
}

bool ppc_decision_record(const ppc_class *class, ppc_entry *entry, const ppc_decision *decision,
                         GError **error) {
  if (decision->report && !(*decision->report >= 0 && *decision->report <= entry->task->report)) {
    return ppc_fail(error, PPC_ERROR_USAGE, "this report's points are from 0 to %g, not %g",
                    entry->task->report, *decision->report);
  }
  g_autofree char *path = review_path(class, entry);
  g_autoptr(GPtrArray) changes = changes_of(class->course, entry, decision);
  if (!ppc_yaml_edit(path, changes, error)) return false;
  ppc_review_clear(&entry->review);
  entry->review = (ppc_review){0};
  return ppc_review_read(&entry->review, path, class->course, entry->task, error) &&
         ppc_class_refresh(class, class->results, entry, error);
}
