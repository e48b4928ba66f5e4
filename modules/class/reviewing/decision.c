#include "class/reviewing/decision.h"

#include "base/files.h"
#include "base/text.h"
#include "class/course/rubric.h"
#include "class/course/yaml_edit.h"
#include "class/gradebook/results.h"
#include "class/marks/report_mark.h"
#include "class/reviewing/queue.h"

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

static void add_earlier(GArray *marks, const char *digest, double points) {
  g_autofree char *start = g_strndup(digest, PPC_READ_DIGITS);
  for (guint i = marks->len; i-- > 0;) {
    if (strcmp(g_array_index(marks, ppc_mark, i).name, start) == 0) g_array_remove_index(marks, i);
  }
  g_array_append_vals(marks, &(ppc_mark){g_intern_string(start), points}, 1);
}

// The mark that a new one replaces is kept, since a late change must not lower it.
static void change_earlier(GPtrArray *changes, const ppc_course *course, const ppc_entry *entry,
                           const ppc_decision *decision, bool replaces_mark) {
  const ppc_review *review = &entry->review;
  double points = 0;
  bool keeps_mark = replaces_mark && ppc_stale_mark_points(course, entry, &points);
  if (!keeps_mark && !decision->earlier) return;
  g_autoptr(GArray) marks =
      review->earlier ? g_array_copy(review->earlier) : g_array_new(FALSE, FALSE, sizeof(ppc_mark));
  if (keeps_mark) add_earlier(marks, review->read, points);
  if (decision->earlier)
    add_earlier(marks, entry->unmarked_report->outline.digest, *decision->earlier);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < marks->len; i++) {
    g_autofree char *value = ppc_text_real(g_array_index(marks, ppc_mark, i).value, false);
    g_string_append_printf(text, "\n  \"%s\": %s", g_array_index(marks, ppc_mark, i).name, value);
  }
  ppc_yaml_change(changes, "earlier", g_string_free(text, FALSE));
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
  change_earlier(changes, course, entry, decision, is_read);
  if (is_read)
    ppc_yaml_change(changes, "read",
                    g_strdup_printf("\"%.*s\"", PPC_READ_DIGITS, entry->outline.digest));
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

static bool check_points(const ppc_entry *entry, const double *points, GError **error) {
  return !points || (*points >= 0 && *points <= entry->task->report) ||
         ppc_fail(error, PPC_ERROR_USAGE, "this report's points are from 0 to %g, not %g",
                  entry->task->report, *points);
}

bool ppc_decision_record(const ppc_class *class, ppc_entry *entry, const ppc_decision *decision,
                         GError **error) {
  if (entry->review.fault) return ppc_fail(error, PPC_ERROR_USAGE, "%s", entry->review.fault);
  if (decision->earlier && !entry->unmarked_report) {
    return ppc_fail(error, PPC_ERROR_USAGE, "no earlier report of %s awaits a mark", entry->name);
  }
  if ((decision->marks || decision->report) && !ppc_report_item(entry)) {
    return ppc_fail(error, PPC_ERROR_USAGE,
                    "%s has no report to mark; to give points all the same, write an override "
                    "in its review",
                    entry->name);
  }
  if (!check_points(entry, decision->report, error) ||
      !check_points(entry, decision->earlier, error))
    return false;
  g_autofree char *path = review_path(class, entry);
  g_autoptr(GPtrArray) changes = changes_of(class->course, entry, decision);
  return ppc_yaml_edit(path, changes, error) && read_again(class, entry, path, error);
}
