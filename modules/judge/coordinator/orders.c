#include "judge/coordinator/orders.h"

// No budget gets further.
enum { MOST_ORDERS = 1 << 14 };

struct ppc_order_search {
  GPtrArray *orders;
  GHashTable *known;  // their texts
  guint last;
};

ppc_order_search *ppc_order_search_new(void) {
  ppc_order_search *search = g_new(ppc_order_search, 1);
  *search = (ppc_order_search){g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                               g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  g_ptr_array_add(search->orders, g_array_new(FALSE, FALSE, sizeof(ppc_detour)));
  return search;
}

void ppc_order_search_free(ppc_order_search *search) {
  if (!search) return;
  g_ptr_array_unref(search->orders);
  g_hash_table_unref(search->known);
  g_free(search);
}

// The order in which the coordinator made them depends on timing, and this one does not.
static int compare_detours(const void *a, const void *b) {
  const ppc_detour *left = a;
  const ppc_detour *right = b;
  if (left->choice != right->choice) return left->choice - right->choice;
  return left->rank != right->rank ? left->rank - right->rank : left->option - right->option;
}

static void add_order(ppc_order_search *search, ppc_detour added) {
  const GArray *last = search->orders->pdata[search->last];
  for (guint i = 0; i < last->len; i++) {
    const ppc_detour *made = &g_array_index(last, ppc_detour, i);
    if (made->rank == added.rank && made->choice == added.choice &&
        (made->option != PPC_CHOOSE_LAST || added.option == PPC_CHOOSE_LAST))
      return;
  }
  g_autoptr(GArray) order = g_array_copy((GArray *)last);
  g_array_sort(g_array_append_val(order, added), compare_detours);
  if (g_hash_table_add(search->known, ppc_detours_text(order)))
    g_ptr_array_add(search->orders, g_steal_pointer(&order));
}

const GArray *ppc_order_search_next(ppc_order_search *search, const GArray *decisions) {
  g_autoptr(GArray) sorted = g_array_copy((GArray *)decisions);
  g_array_sort(sorted, compare_detours);
  for (guint i = 0; i < sorted->len && search->orders->len < MOST_ORDERS; i++) {
    const ppc_decision *made = &g_array_index(sorted, ppc_decision, i);
    for (int option = made->could_wait ? PPC_CHOOSE_LAST : 0; option < made->options; option++) {
      if (option != made->taken.option)
        add_order(search, (ppc_detour){made->taken.rank, made->taken.choice, option});
    }
  }
  return ++search->last < search->orders->len ? search->orders->pdata[search->last] : NULL;
}

char *ppc_detours_text(const GArray *detours) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < detours->len; i++) {
    const ppc_detour *each = &g_array_index(detours, ppc_detour, i);
    g_string_append_printf(text, "%s%d.%d=", i ? "," : "", each->rank, each->choice + 1);
    g_string_append_printf(text, each->option == PPC_CHOOSE_LAST ? "last" : "%d", each->option + 1);
  }
  return g_string_free(text, FALSE);
}

GArray *ppc_detours_parse(const char *text) {
  g_autoptr(GArray) detours = g_array_new(FALSE, FALSE, sizeof(ppc_detour));
  g_auto(GStrv) items = g_strsplit(text, ",", -1);
  for (char **item = items; *item; item++) {
    if (!g_regex_match_simple("^\\d{1,3}\\.[1-9]\\d{0,7}=([1-9]\\d{0,7}|last)$", *item, G_REGEX_RAW,
                              0))
      return NULL;
    char *rest = NULL;
    ppc_detour detour = {(int)g_ascii_strtoll(*item, &rest, 10)};
    detour.choice = (int)g_ascii_strtoll(rest + 1, &rest, 10) - 1;
    detour.option = rest[1] == 'l' ? PPC_CHOOSE_LAST : (int)g_ascii_strtoll(rest + 1, NULL, 10) - 1;
    g_array_append_val(detours, detour);
  }
  return g_steal_pointer(&detours);
}
