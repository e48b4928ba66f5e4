#include "gradebook/marks.h"

#include "base/text.h"
#include "course/points.h"
#include "gradebook/report_mark.h"
#include "report/report.h"

static double earned_by(const ppc_result *result, const char *technology, const char *suffix) {
  g_autofree char *name = g_strconcat(technology, suffix, NULL);
  const ppc_points_item *item = ppc_result_item(result, name);
  return item ? item->earned : 0;
}

static void settle(ppc_points_item *item, double earned, char *reason) {
  g_clear_pointer(&item->pending, g_free);
  g_free(item->reason);
  item->earned = earned;
  item->reason = reason;
}

static const ppc_override *override_of(const ppc_entry *entry, const char *name) {
  const GPtrArray *overrides = entry->review.overrides;
  for (guint i = 0; overrides && i < overrides->len; i++) {
    const ppc_override *override = overrides->pdata[i];
    if (strcmp(override->item, name) == 0) return override;
  }
  return NULL;
}

static char *reason_of(const ppc_override *override) {
  g_autofree char *text = g_strconcat("set by a reviewer: ", override->reason, NULL);
  return ppc_text_clean(text, -1);
}

// A penalty takes at most `available`, so that no technology's points go below zero.
static ppc_points_item *add_penalty(const ppc_entry *entry, const char *technology,
                                    const char *suffix, double amount, double available,
                                    char *reason) {
  g_autofree char *name = g_strconcat(technology, suffix, NULL);
  const ppc_override *override = override_of(entry, name);
  ppc_points_item *item = ppc_result_add_points(entry->result, name, 0);
  settle(item, 0 - MIN(amount, available), reason);
  if (override) settle(item, 0 - MIN(ABS(override->points), available), reason_of(override));
  return item;
}

gint64 ppc_deadline_of(const ppc_course_task *task, size_t technology, const ppc_person *person,
                       const ppc_review *review) {
  gint64 usual = task->deadlines[technology];
  if (!usual) return 0;
  gint64 by_roster = person->listed
                         ? ppc_extension_apply(ppc_student_extension(person->listed, task), usual)
                         : usual;
  return review ? MAX(by_roster, ppc_extension_apply(review->extension, usual)) : by_roster;
}

static void charge_lateness(const ppc_course *course, const ppc_entry *entry, size_t index,
                            double available) {
  gint64 deadline = ppc_deadline_of(entry->task, index, entry->person, &entry->review);
  const char *technology = ppc_technologies[index].name;
  const ppc_arrival *arrival = &entry->arrivals[index];
  const ppc_technology_result *judged = ppc_result_technology(entry->result, technology);
  bool was_handed_in = arrival->moment || (judged && judged->verdict != PPC_DISABLED);
  if (!deadline || !was_handed_in) return;
  if (!arrival->moment) {
    ppc_points_item *item = add_penalty(entry, technology, " lateness", 0, available, NULL);
    if (!item->reason) item->pending = g_strdup("no commit tells when it came");
    return;
  }
  gint64 days = MAX(arrival->moment - deadline, 0) / PPC_DAY_SECONDS;
  g_autofree char *came = ppc_moment_text(arrival->moment, course->zone);
  g_autofree char *due = ppc_moment_text(deadline, course->zone);
  g_autofree char *verdict =
      days > 0 ? g_strdup_printf("%d whole day%s late", (int)days, ppc_plural(days))
               : g_strdup(arrival->moment > deadline ? "less than a day late" : "on time");
  add_penalty(
      entry, technology, " lateness", (double)days * course->late_points_per_day, available,
      g_strdup_printf("%s: came %s (%s), due %s%s", verdict, came,
                      arrival->by_server ? "the server's time" : "git's time", due,
                      deadline > entry->task->deadlines[index] ? " with an extension" : ""));
}

static void charge(const ppc_course *course, const ppc_entry *entry, size_t index) {
  const char *technology = ppc_technologies[index].name;
  double solution = earned_by(entry->result, technology, "");
  double available = solution + earned_by(entry->result, technology, " performance");
  if (available <= 0) return;
  if (entry->review.copied) {
    available +=
        add_penalty(entry, technology, " copying", solution * course->copying_percent / 100,
                    available,
                    g_strdup_printf("a reviewer found it copied: %g %% of the solution's points",
                                    course->copying_percent))
            ->earned;
  }
  charge_lateness(course, entry, index, available);
}

static void rescore(const ppc_course *course, const ppc_result *result) {
  for (guint i = 0; i < result->technologies->len; i++) {
    const ppc_technology_result *technology = result->technologies->pdata[i];
    ppc_performance *timed = technology->graded ? technology->performances->pdata[0] : NULL;
    if (!timed || timed->pending || timed->is_forfeit) continue;
    timed->score = ppc_course_score(course, timed->speedup, timed->target_speedup);
  }
}

static bool check_overrides(const ppc_entry *entry, GError **error) {
  const GPtrArray *overrides = entry->review.overrides;
  for (guint i = 0; overrides && i < overrides->len; i++) {
    const ppc_override *override = overrides->pdata[i];
    g_auto(GStrv) words = g_strsplit(override->item, " ", 2);
    const ppc_points_item *item = ppc_result_item(entry->result, override->item);
    bool is_penalty = words[0] && words[1] && ppc_technology_named(words[0]) &&
                      g_strv_contains((const char *[]){"lateness", "copying", NULL}, words[1]);
    double most = item ? item->max : ppc_result_points(entry->result).max;
    if (!item && !is_penalty && strcmp(override->item, "total") != 0) {
      return ppc_fail(error, PPC_ERROR_USAGE,
                      "%s:%zu: there is no item \"%.40s\"; write total, or an item of `ppc "
                      "explain`, such as mpi",
                      override->path, override->line, override->item);
    }
    if (is_penalty || (override->points >= 0 && override->points <= most)) continue;
    return ppc_fail(error, PPC_ERROR_USAGE, "%s:%zu: points for %s are from 0 to %g",
                    override->path, override->line, override->item, most);
  }
  return true;
}

static void apply_total(const ppc_entry *entry, const ppc_override *override) {
  ppc_result *result = entry->result;
  for (guint i = 0; i < result->points->len; i++) {
    ppc_points_item *item = result->points->pdata[i];
    if (item->pending) settle(item, 0, g_strdup("settled by the total"));
  }
  double change = override->points - ppc_result_points(result).earned;
  settle(ppc_result_add_points(result, "total", 0), change, reason_of(override));
}

bool ppc_marks_award(const ppc_course *course, ppc_entry *entry, GError **error) {
  ppc_result *result = entry->result;
  if (!entry->task) return true;
  rescore(course, result);
  ppc_course_award(entry->task, result);
  if (!check_overrides(entry, error)) return false;
  for (guint i = 0; i < result->points->len; i++) {
    ppc_points_item *item = result->points->pdata[i];
    if (result->error) {
      settle(item, 0, NULL);
      item->pending = g_strdup(result->error);
    }
    if (strcmp(item->name, "report") == 0) ppc_report_mark_apply(course, entry, item);
    const ppc_override *override = override_of(entry, item->name);
    if (override) settle(item, override->points, reason_of(override));
  }
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) charge(course, entry, i);
  if (override_of(entry, "total")) apply_total(entry, override_of(entry, "total"));
  return true;
}

json_t *ppc_marks_json(const ppc_entry *entry) {
  json_t *scores = json_object();
  json_t *submitted = json_object();
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    const char *name = ppc_technologies[i].name;
    const ppc_technology_result *technology = ppc_result_technology(entry->result, name);
    if (technology && technology->graded && !technology->graded->pending) {
      json_object_set_new(
          scores, name, json_pack("{s:{s:f}}", "performance", "score", technology->graded->score));
    }
    if (!entry->arrivals[i].moment) continue;
    g_autofree char *time = ppc_moment_iso(entry->arrivals[i].moment);
    json_object_set_new(submitted, name,
                        json_pack("{s:s, s:s}", "time", time, "source",
                                  entry->arrivals[i].by_server ? "server" : "git"));
  }
  return json_pack("{s:o, s:o*, s:o}", "technologies", scores, "points",
                   ppc_report_points(entry->result), "submitted", submitted);
}
