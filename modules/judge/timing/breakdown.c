#include "judge/timing/breakdown.h"

#include "judge/debuginfo/lines.h"

static void add_loads(const ppc_counted *run, ppc_performance *measured) {
  double available = run->seconds * MAX(run->team.threads, 1);
  measured->loads = g_new0(ppc_rank_load, run->team.ranks);
  if (run->team.threads) measured->thread_seconds = g_array_new(FALSE, FALSE, sizeof(double));
  for (int rank = 0; rank < run->team.ranks; rank++) {
    const ppc_wire_account *account = &run->accounts[rank];
    measured->loads[rank] = (ppc_rank_load){MIN(ppc_seconds_of(account->busy_ps) / available, 1),
                                            .messages = account->messages, .bytes = account->bytes};
    for (guint i = 0; run->team.threads && i < MIN(account->threads, PPC_MAX_THREADS); i++)
      g_array_append_vals(measured->thread_seconds,
                          &(double){ppc_seconds_of(account->thread_busy_ps[i])}, 1);
  }
}

static void add_lonely_times(const ppc_counted *run, ppc_rank_load *loads) {
  double before = 0;
  for (int tick = 0; tick < PPC_MOST_TICKS && before < run->seconds; tick++) {
    double now = ppc_tick_after(before, run->tick_seconds);
    int computing = 0;
    int last = 0;
    for (int rank = 0; rank < run->team.ranks; rank++) {
      computing += run->accounts[rank].computing[tick];
      if (run->accounts[rank].computing[tick]) last = rank;
    }
    if (computing == 1) loads[last].alone += (MIN(now, run->seconds) - before) / run->seconds;
    before = now;
  }
}

// `known` has the ppc_place of each address so far.
static ppc_place place_of(const ppc_wire_spot *spot, const ppc_object *object, GHashTable *known) {
  for (int depth = 0; depth < PPC_SPOT_DEPTH && spot->calls[depth]; depth++) {
    void *key = GUINT_TO_POINTER(spot->calls[depth]);
    ppc_place *place = g_hash_table_lookup(known, key);
    if (!place) {
      place = g_new(ppc_place, 1);
      *place = ppc_object_locate(object, spot->calls[depth]);
      g_hash_table_insert(known, key, place);
    }
    if (place->file && place->line) return *place;
  }
  return (ppc_place){0};
}

static void add_line(GArray *lines, ppc_hot_line added) {
  for (guint i = 0; i < lines->len; i++) {
    ppc_hot_line *line = &g_array_index(lines, ppc_hot_line, i);
    if (line->file != added.file || line->line != added.line || line->waits != added.waits)
      continue;
    line->share += added.share;
    return;
  }
  g_array_append_val(lines, added);
}

static int compare_shares(const void *a, const void *b) {
  double one = ((const ppc_hot_line *)a)->share;
  double other = ((const ppc_hot_line *)b)->share;
  return (one < other) - (one > other);
}

static GArray *new_lines(void) { return g_array_new(FALSE, FALSE, sizeof(ppc_hot_line)); }

static void add_hot_lines(const ppc_counted *run, const ppc_object *object,
                          ppc_performance *measured) {
  g_autoptr(GHashTable) known = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autoptr(GArray) lines = new_lines();
  g_autoptr(GArray) waits = new_lines();
  double total = 0;
  for (int rank = 0; rank < run->team.ranks; rank++) {
    const ppc_wire_spot *spots = run->accounts[rank].spots;
    for (const ppc_wire_spot *spot = spots; spot < spots + PPC_MOST_SPOTS && spot->ps; spot++) {
      ppc_place place = place_of(spot, object, known);
      ppc_hot_line line = {place.file, place.line, spot->waits != 0, ppc_seconds_of(spot->ps)};
      total += line.share;
      if (line.file) add_line(lines, line);
      // Threads that take turns at a lock also finish in turn, and the lock is the one to name.
      if (spot->is_idle) line.share /= 4;
      if (line.file && line.waits) add_line(waits, line);
    }
  }
  // More threads than cores can wait for longer than the cores have.
  total = MAX(total, run->seconds * ppc_cores_used(measured));
  g_array_sort(lines, compare_shares);
  g_array_sort(waits, compare_shares);
  for (guint i = 0; i < MIN(lines->len, PPC_HOT_LINES); i++) {
    measured->hot_lines[i] = g_array_index(lines, ppc_hot_line, i);
    measured->hot_lines[i].share /= total;
  }
  if (waits->len > 0) measured->longest_wait = g_array_index(waits, ppc_hot_line, 0);
}

void ppc_break_down(const ppc_counted *run, const ppc_object *object, ppc_performance *measured) {
  add_loads(run, measured);
  add_lonely_times(run, measured->loads);
  add_hot_lines(run, object, measured);
}
