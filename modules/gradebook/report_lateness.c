#include "gradebook/report_lateness.h"

#include "base/text.h"
#include "gradebook/items.h"

enum {
  FEWEST_WORDS = 20,       // A version with fewer, beside its headings, is a stub.
  CORRECTED_WORDS = 10,    // So many new words are corrections, unless they are over half of it,
  CORRECTED_PERCENT = 10,  // and so is this share of a long report.
};

typedef struct {
  const ppc_attempt *attempt;
  double gross;
  double net;
} worth;

char *ppc_report_of_revision(const char *repository, const ppc_entry *entry,
                             const ppc_revision *revision) {
  g_autoptr(GPtrArray) files = ppc_revision_files(repository, entry->directory, revision);
  const ppc_file *report = files ? ppc_tree_file(files, "report.md") : NULL;
  return report ? ppc_text_of_bytes(report->bytes) : NULL;
}

// Headings are left out, since the skeleton has them all.
static GStrv words_of(const char *repository, const ppc_entry *entry, const ppc_attempt *attempt) {
  g_autofree char *text = ppc_report_of_revision(repository, entry, attempt->revision);
  g_autoptr(GRegex) heading = g_regex_new("^#.*$", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *body = g_regex_replace_literal(heading, text ? text : "", -1, 0, "", 0, NULL);
  return g_str_tokenize_and_fold(body ? body : "", NULL, NULL);
}

static bool differs_only_by_corrections(GStrv earlier, GStrv now) {
  g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
  for (char **word = earlier; *word; word++) {
    int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, *word));
    g_hash_table_insert(counts, *word, GINT_TO_POINTER(count + 1));
  }
  guint new_words = 0;
  for (char **word = now; *word; word++) {
    int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, *word));
    g_hash_table_insert(counts, *word, GINT_TO_POINTER(count - 1));
    new_words += count <= 0;
  }
  guint all = g_strv_length(now);
  return new_words <= MAX(all * CORRECTED_PERCENT / 100, MIN(CORRECTED_WORDS, all / 2));
}

// The best mark that a revision with this version of the report has had, or -1.
static double earlier_mark(const ppc_entry *entry, const ppc_attempt *attempt) {
  double best = -1;
  const GArray *marks = entry->review.earlier;
  for (guint i = 0; marks && i < entry->revisions->len; i++) {
    const ppc_outline *outline = &((const ppc_revision *)entry->revisions->pdata[i])->outline;
    for (guint k = 0; attempt->digest && k < marks->len; k++) {
      const ppc_mark *mark = &g_array_index(marks, ppc_mark, k);
      if (outline->parts[PPC_REPORT_PART] == attempt->digest &&
          g_str_has_prefix(outline->digest, mark->name))
        best = MAX(best, mark->value);
    }
  }
  return best;
}

static bool has_changed_since(ppc_deadline deadline, const ppc_entry *entry) {
  for (guint i = 0; i < entry->revisions->len; i++) {
    const ppc_revision *revision = entry->revisions->pdata[i];
    if (!revision->is_current) continue;
    ppc_arrival arrival = ppc_arrival_of(entry->revisions, revision, PPC_REPORT_PART);
    return !arrival.moment || arrival.moment > deadline.moment;
  }
  return false;
}

static bool is_last_of_its_day(ppc_deadline deadline, const GArray *attempts, guint place) {
  const ppc_attempt *attempt = &g_array_index(attempts, ppc_attempt, place);
  return place + 1 == attempts->len || !attempt[1].arrival.moment ||
         ppc_days_late(deadline, attempt[1].arrival) != ppc_days_late(deadline, attempt->arrival);
}

static void consider(worth *best, ppc_deadline deadline, const ppc_attempt *attempt, double gross) {
  double net = gross - ppc_late_points(deadline, attempt->arrival);
  if (attempt->arrival.moment && net > best->net + PPC_SAME_POINTS)
    *best = (worth){attempt, gross, net};
}

// Gives the earlier versions without a mark the one that the report has now, where they are the
// same but for corrections. Returns the first that a reviewer must read instead, or NULL.
static const ppc_attempt *share_mark(const char *repository, const ppc_entry *entry,
                                     ppc_deadline deadline, double mark, worth *best) {
  const GArray *attempts = entry->attempts[PPC_REPORT_PART];
  const ppc_attempt *current = ppc_current_attempt(attempts);
  const ppc_attempt *unmarked = NULL;
  g_auto(GStrv) now = NULL;
  for (guint i = 0; current && i < attempts->len; i++) {
    const ppc_attempt *attempt = &g_array_index(attempts, ppc_attempt, i);
    if (attempt == current || !is_last_of_its_day(deadline, attempts, i) ||
        earlier_mark(entry, attempt) >= 0 ||
        mark - ppc_late_points(deadline, attempt->arrival) <= best->net + PPC_SAME_POINTS)
      continue;
    if (!now) now = words_of(repository, entry, current);
    g_auto(GStrv) then = words_of(repository, entry, attempt);
    if (attempt->digest && differs_only_by_corrections(then, now)) {
      consider(best, deadline, attempt, mark);
    } else if (!unmarked && (!attempt->digest || g_strv_length(then) >= FEWEST_WORDS)) {
      unmarked = attempt;
    }
  }
  return unmarked;
}

static char *explain(ppc_deadline deadline, const ppc_attempt *current, worth best, double amount) {
  g_autofree char *counted = ppc_lateness_text(deadline, best.attempt->arrival);
  if (best.attempt == current || !current || !current->arrival.moment || amount <= PPC_SAME_POINTS)
    return g_steal_pointer(&counted);
  g_autofree char *late = ppc_lateness_text(deadline, current->arrival);
  g_autofree char *title = ppc_revision_title(best.attempt->revision);
  return g_strdup_printf("%s; but %s keeps its %g, since it was %s", late, title, best.net,
                         counted);
}

static char *ask_for_mark(const ppc_course *course, ppc_entry *entry, const ppc_attempt *unmarked) {
  if (!unmarked->digest) return ppc_attempt_doubt(course, unmarked);
  entry->unmarked_report = unmarked->revision;
  g_autofree char *title = ppc_revision_title(unmarked->revision);
  return g_strdup_printf("the report was rewritten late, and that of %s has no mark", title);
}

// A report is excused along with the code that it came with.
static ppc_deadline deadline_of_report(ppc_rules rules, const ppc_entry *entry) {
  ppc_deadline deadline = ppc_deadline_of(rules, entry, PPC_REPORT_PART);
  for (size_t i = 0; deadline.moment && i < PPC_TECHNOLOGY_COUNT; i++) {
    const ppc_override *excuse = ppc_override_of(entry, ppc_technologies[i].name, " lateness");
    const ppc_attempt *counted = entry->counted[i];
    if (excuse && excuse->points == 0 && counted && counted->arrival.moment > deadline.moment)
      deadline = (ppc_deadline){rules.course, counted->arrival.moment, true};
  }
  return deadline;
}

void ppc_report_lateness_apply(ppc_rules rules, const char *repository, ppc_entry *entry,
                               ppc_points_item *item) {
  ppc_deadline deadline = deadline_of_report(rules, entry);
  if (!deadline.moment) return;
  const GArray *attempts = entry->attempts[PPC_REPORT_PART];
  const ppc_attempt *current = ppc_current_attempt(attempts);
  worth best = {current, item->earned};
  if (current) consider(&best, deadline, current, item->earned);
  bool is_set = ppc_override_of(entry, "report", "");
  for (guint i = 0; !is_set && i < attempts->len && has_changed_since(deadline, entry); i++) {
    const ppc_attempt *attempt = &g_array_index(attempts, ppc_attempt, i);
    consider(&best, deadline, attempt, MIN(earlier_mark(entry, attempt), item->max));
  }
  bool is_waived = ppc_override_of(entry, "report", " lateness");
  const ppc_attempt *unmarked =
      is_waived ? NULL : share_mark(repository, entry, deadline, item->earned, &best);
  if (best.gross > item->earned)
    ppc_item_settle(item, best.gross, g_strdup("kept from an earlier mark, before a late change"));
  if (!best.attempt || item->earned <= 0) return;
  bool is_known = best.attempt->arrival.moment;
  double amount = is_known ? item->earned - best.net : 0;
  ppc_points_item *lateness =
      ppc_add_penalty(entry, "report", " lateness", amount, item->earned,
                      is_known ? explain(deadline, current, best, amount) : NULL);
  if (is_waived || (is_known && amount <= PPC_SAME_POINTS)) return;
  if (current && !current->arrival.moment) {
    ppc_item_suspend(lateness, ppc_attempt_doubt(rules.course, current));
  } else if (unmarked) {
    ppc_item_suspend(lateness, ask_for_mark(rules.course, entry, unmarked));
  }
}
