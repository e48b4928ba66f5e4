#include "scoreboard/pages.h"

static bool write_leaderboard(const ppc_site *site, const ppc_problem *problem,
                              const GArray *racers, GError **error) {
  GString *page = ppc_page_begin(site, "../", problem->title);
  g_string_append(page,
                  "<p>Correct solutions, by their speed-up over the course's baseline. Where two "
                  "intervals overlap, the order is chance.</p>\n");
  ppc_begin_table(page, "The leaderboard",
                  (const char *[]){"#Place", "Student", "Group", "Technology", "#Speed-up",
                                   "#95 % interval", "#Ranks", "#Score", NULL});
  for (guint i = 0, place = 1; i < racers->len; i++) {
    const ppc_racer *racer = &g_array_index(racers, ppc_racer, i);
    const ppc_performance *timed = racer->technology->graded;
    if (i > 0 && timed->speedup < racer[-1].technology->graded->speedup) place = i + 1;
    g_string_append_printf(page, "<tr><td class='number'>%u</td><th scope='row'>", place);
    ppc_append_task_link(page, site, "../", racer->entry,
                         ppc_site_name(site, racer->entry->person));
    ppc_append_markup(page,
                      "</th><td>%s</td><td>%s</td><td class='number'><b>%.2f</b></td><td "
                      "class='number'>%.2f to %.2f</td>"
                      "<td class='number'>%d</td><td class='number'>%.0f %%</td></tr>\n",
                      racer->entry->person->group, racer->technology->name, timed->speedup,
                      timed->speedup_low, timed->speedup_high, timed->ranks, 100 * timed->score);
  }
  ppc_end_table(page);
  g_autofree char *path = g_strdup_printf("problem/%s.html", problem->id);
  return ppc_page_write(site, page, path, error);
}

static int compare_problems(const void *a, const void *b) {
  return strcmp(((const ppc_problem *)a)->id, ((const ppc_problem *)b)->id);
}

bool ppc_write_leaderboards(const ppc_site *site, GError **error) {
  g_autoptr(GString) page = ppc_page_begin(site, "", "Leaderboards");
  ppc_begin_table(page, "The problems",
                  (const char *[]){"Problem", "Task", "#Timed", "#Best speed-up", NULL});
  g_autoptr(GList) problems = g_list_sort(g_hash_table_get_keys(site->racers), compare_problems);
  for (const GList *at = problems; at; at = at->next) {
    const ppc_problem *problem = at->data;
    const GArray *racers = g_hash_table_lookup(site->racers, problem);
    if (!write_leaderboard(site, problem, racers, error)) return false;
    ppc_append_markup(page,
                      "<tr><th scope='row'><a href='problem/%s.html'>%s</a></th><td>%s</td><td "
                      "class='number'>%u</td><td class='number'>",
                      problem->id, problem->title,
                      ppc_course_task_of(site->class->course, problem->id)->title, racers->len);
    if (racers->len)
      g_string_append_printf(page, "%.2f",
                             g_array_index(racers, ppc_racer, 0).technology->graded->speedup);
    g_string_append(page, "</td></tr>\n");
  }
  ppc_end_table(page);
  return ppc_page_write(site, g_steal_pointer(&page), "leaderboards.html", error);
}
