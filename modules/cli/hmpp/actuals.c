#include "cli/hmpp/actuals.h"

#include "cli/hmpp/uses.h"

static bool is_visible(const hmpp_node *variable, const hmpp_pragma *at) {
  const hmpp_node *scope = variable->parent;
  if (scope->kind == CXCursor_DeclStmt) scope = scope->parent;
  return hmpp_is_within(at->around, scope) &&
         (variable->source != at->place.source || variable->end <= at->place.offset);
}

static bool can_repeat(const hmpp_node *expression, const hmpp_pragma *at) {
  g_autoptr(GPtrArray) nodes = hmpp_all_below(expression);
  for (guint i = 0; i < nodes->len; i++) {
    if (((const hmpp_node *)nodes->pdata[i])->kind == CXCursor_CallExpr) return false;
  }
  g_autoptr(GArray) uses = hmpp_uses(expression);
  for (guint i = 0; i < uses->len; i++) {
    const hmpp_use *use = &g_array_index(uses, hmpp_use, i);
    if ((use->own | use->elements) & HMPP_WRITES || !is_visible(use->variable, at)) return false;
  }
  return hmpp_has_own_text(expression);
}

// An upload is for the next call, and a download for the last one.
static const hmpp_pragma *nearest_callsite(const hmpp_codelet *codelet,
                                           const hmpp_pragma *transfer) {
  const hmpp_pragma *before = NULL;
  const hmpp_pragma *after = NULL;
  for (guint i = 0; i < codelet->callsites->len; i++) {
    const hmpp_pragma *callsite = codelet->callsites->pdata[i];
    if (hmpp_function_around(callsite->around) != hmpp_function_around(transfer->around)) continue;
    if (callsite->place.offset < transfer->place.offset) {
      before = callsite;
    } else if (!after) {
      after = callsite;
    }
  }
  if (before && (!after || transfer->says->verb == HMPP_DELEGATEDSTORE)) return before;
  return after || codelet->callsites->len != 1 ? after : codelet->callsites->pdata[0];
}

GPtrArray *hmpp_actuals_at(const hmpp_codelet *codelet, const hmpp_pragma *transfer) {
  GPtrArray *actuals = g_ptr_array_new_with_free_func(g_free);
  const hmpp_pragma *callsite = nearest_callsite(codelet, transfer);
  for (guint i = 0; i < codelet->arguments->len; i++) {
    const hmpp_argument *argument = codelet->arguments->pdata[i];
    const hmpp_node *actual = callsite ? hmpp_child(hmpp_call_of(callsite), i + 1) : NULL;
    char *text = actual && can_repeat(actual, transfer) ? hmpp_node_text(actual) : NULL;
    if (!codelet->function && is_visible(argument->declaration, transfer))
      text = g_strdup(argument->name);
    g_ptr_array_add(actuals, text);
  }
  return actuals;
}

// A macro in a size may hide the name of any scalar.
bool hmpp_is_sized_by(const hmpp_argument *argument, const hmpp_argument *other) {
  const hmpp_clause *size = argument->settings.of[HMPP_SIZE];
  g_autofree char *given = size ? g_strjoinv(" ", size->expressions) : g_strdup("");
  g_autofree char *type = hmpp_text_of(clang_getTypeSpelling(hmpp_type(argument->declaration)));
  g_autofree char *text = g_strjoin(" ", given, strchr(type, '['), NULL);
  g_autofree char *name = g_regex_escape_string(other->name, -1);
  g_autofree char *pattern = g_strdup_printf("\\b%s\\b", name);
  return g_regex_match_simple(pattern, text, G_REGEX_RAW, 0) ||
         (!other->is_in_memory && g_regex_match_simple("\\b_*[A-Z]\\w*", given, G_REGEX_RAW, 0));
}

static bool holds_at_each_call(const hmpp_argument *argument, bool (*holds)(const hmpp_node *)) {
  const hmpp_codelet *codelet = argument->codelet;
  guint index = 0;
  if (!codelet) return false;
  g_ptr_array_find(codelet->arguments, argument, &index);
  for (guint i = 0; i < codelet->callsites->len; i++) {
    if (!holds(hmpp_bare(hmpp_child(hmpp_call_of(codelet->callsites->pdata[i]), index + 1))))
      return false;
  }
  return codelet->callsites->len > 0;
}

static bool is_whole_array(const hmpp_node *actual) {
  return hmpp_is_array(hmpp_type(actual)) &&
         !(actual->referenced && hmpp_is_pointer_variable(actual->referenced));
}

bool hmpp_gets_whole_arrays(const hmpp_argument *argument) {
  return argument->has_extent && holds_at_each_call(argument, is_whole_array);
}

// Only `&` makes a pointer of what is neither a pointer nor an array.
static bool points_at_one_variable(const hmpp_node *actual) {
  if (actual->kind != CXCursor_UnaryOperator) return false;
  const hmpp_node *operand = hmpp_bare(hmpp_child(actual, 0));
  return (operand->kind == CXCursor_DeclRefExpr || operand->kind == CXCursor_MemberRefExpr) &&
         !hmpp_is_array_or_pointer(hmpp_type(operand));
}

bool hmpp_gets_single_variables(const hmpp_argument *argument) {
  return argument->rank == 1 && holds_at_each_call(argument, points_at_one_variable);
}
