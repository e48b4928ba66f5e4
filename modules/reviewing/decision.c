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
    g_autofree char *out_of = ppc_text_real(ppc_criterion_at(course, i)->points, false);
    g_string_append_printf(text, "\n  %s: %s/%s", ppc_criterion_at(course, i)->name, value, out_of);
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

// With a private directory, nothing is written where students can read it.
static char *review_path(const ppc_class *class, const ppc_entry *entry) {
  g_autofree char *directory =
      class->private_directory ? g_build_filename(class->private_directory, "reviews", NULL)
                               : g_build_filename(class->course->root, "course", "reviews", NULL);
  if (entry->review.path && ppc_path_is_within(entry->review.path, directory))
    return g_strdup(entry->review.path);
  return g_strdup_printf("%s/%s.yml", directory, entry->name);
}

static bool read_again(const ppc_class *class, ppc_entry *entry, const char *path, GError **error) {
  ppc_review *review = &entry->review;
  g_autofree char *beneath =
      g_strdup(g_strcmp0(review->path, path) == 0 ? review->path_beneath : review->path);
  ppc_review_clear(review);
  *review = (ppc_review){0};
  return (!beneath || ppc_review_read(review, beneath, class->course, entry->task, error)) &&
         ppc_review_read(review, path, class->course, entry->task, error) &&
         ppc_class_refresh(class, class->results, entry, error);
}

bool ppc_decision_record(const ppc_class *class, ppc_entry *entry, const ppc_decision *decision,
                         GError **error) {
  if ((decision->marks || decision->report) && !ppc_report_item(entry)) {
    return ppc_fail(error, PPC_ERROR_USAGE,
                    "%s has no report to mark; to give points all the same, write an override "
                    "in its review",
                    entry->name);
  }
  if (decision->report && !(*decision->report >= 0 && *decision->report <= entry->task->report)) {
    return ppc_fail(error, PPC_ERROR_USAGE, "this report's points are from 0 to %g, not %g",
                    entry->task->report, *decision->report);
  }
  g_autofree char *path = review_path(class, entry);
  g_autoptr(GPtrArray) changes = changes_of(class->course, entry, decision);
  return ppc_yaml_edit(path, changes, error) && read_again(class, entry, path, error);
}
