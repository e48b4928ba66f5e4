#include "cli/moving/deadlines.h"

#include <math.h>

#include "base/git/git.h"
#include "class/course/dates.h"

enum { DAY_SECONDS = 24 * 3600, LONGEST_SHIFT = 366 };

gint64 ppc_old_term(const ppc_move *move) {
  g_autofree char *added =
      ppc_git(move->old, NULL, "log", "-1", "--no-show-signature", "--no-renames",
              "--diff-filter=A", "--format=%at", "--", "tasks", NULL);
  return added && *added ? g_ascii_strtoll(added, NULL, 10) : time(NULL);
}

// In the year that brings it nearest to the term. `day` is like "4 Nov" or "04.11".
static gint64 in_nearest_year(const char *day, gint64 term, GTimeZone *zone) {
  g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(term);
  gint64 best = 0;
  for (int step = -1; date && step <= 1; step++) {
    bool has_dots = g_regex_match_simple("^\\d+\\.\\d+$", day, G_REGEX_RAW, 0);
    g_autofree char *text =
        g_strdup_printf("%s%c%d", day, has_dots ? '.' : ' ', g_date_time_get_year(date) + step);
    gint64 moment = 0;
    if (!ppc_moment_parse(text, zone, &moment) && ABS(moment - term) < ABS(best - term))
      best = moment;
  }
  return best;
}

gint64 ppc_old_deadline(const char *text, gint64 term, ppc_semester semester, int index,
                        int count) {
  static const struct {
    const char *last_day;
    int days;
  } windows[PPC_SEMESTER_COUNT] = {
      [PPC_PROCESSES] = {"14 Dec", 60}, [PPC_THREADS] = {"15 May", 103}};
  g_autoptr(GTimeZone) zone = g_time_zone_new_identifier(PPC_OLD_ZONE);
  gint64 number = 0;
  if (!g_ascii_string_to_signed(text, 10, -LONGEST_SHIFT, LONGEST_SHIFT, &number, NULL))
    return ppc_moment_parse(text, zone, &number) ? in_nearest_year(text, term, zone) : number;
  int days = windows[semester].days;
  gint64 shift = number + lrint((double)(index + 1) * days / count) - days;
  return in_nearest_year(windows[semester].last_day, term, zone) + shift * DAY_SECONDS;
}
