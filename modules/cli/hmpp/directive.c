#include "cli/hmpp/directive.h"

const char *const hmpp_verb_names[] = {
    "codelet",      "callsite",       "region", "synchronize", "allocate",  "acquire",  "release",
    "advancedload", "delegatedstore", "group",  "map",         "mapbyname", "resident", NULL};

const char *const hmpp_property_names[] = {
    "", "io", "size", "hostdata", "transfer", "advancedload", "mirror", "noupdate", NULL};

static void free_selector(void *data) {
  hmpp_selector *selector = data;
  g_free(selector->label);
  g_free(selector->name);
  g_free(selector);
}

static void free_clause(void *data) {
  hmpp_clause *clause = data;
  g_ptr_array_unref(clause->selectors);
  g_strfreev(clause->expressions);
  g_free(clause);
}

hmpp_directive *hmpp_directive_new(void) {
  hmpp_directive *directive = g_new0(hmpp_directive, 1);
  directive->clauses = g_ptr_array_new_with_free_func(free_clause);
  GPtrArray **lists[] = {&directive->names, &directive->privates, &directive->globals,
                         &directive->reductions, &directive->hints};
  for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
    *lists[i] = g_ptr_array_new_with_free_func(g_free);
  return directive;
}

void hmpp_directive_free(hmpp_directive *directive) {
  if (!directive) return;
  GPtrArray *lists[] = {directive->clauses, directive->names,      directive->privates,
                        directive->globals, directive->reductions, directive->hints};
  for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) g_ptr_array_unref(lists[i]);
  g_free(directive->group);
  g_free(directive->label);
  g_free(directive->condition);
  g_free(directive);
}

hmpp_clause *hmpp_directive_add_clause(hmpp_directive *directive) {
  hmpp_clause *clause = g_new0(hmpp_clause, 1);
  clause->selectors = g_ptr_array_new_with_free_func(free_selector);
  g_ptr_array_add(directive->clauses, clause);
  return clause;
}

hmpp_selector *hmpp_clause_add_selector(hmpp_clause *clause) {
  hmpp_selector *selector = g_new0(hmpp_selector, 1);
  g_ptr_array_add(clause->selectors, selector);
  return selector;
}
