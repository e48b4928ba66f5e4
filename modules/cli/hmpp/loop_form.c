#include "cli/hmpp/loop_form.h"

#include "cli/hmpp/uses.h"

enum { START, TEST, STEP, BODY, PARTS };

hmpp_node *hmpp_counter_of(const hmpp_node *loop) {
  hmpp_node *start = hmpp_child(loop, START);
  if (start->kind == CXCursor_DeclStmt) return hmpp_child(start, 0);
  return hmpp_is_assignment(start) ? hmpp_bare(hmpp_child(start, 0))->referenced : NULL;
}

static bool matches(const hmpp_node *node, const char *pattern, const hmpp_node *counter) {
  g_autofree char *text = hmpp_node_text(node);
  g_autofree char *name = g_regex_escape_string(hmpp_name(counter), -1);
  g_autoptr(GString) whole = g_string_new(pattern);
  g_string_replace(whole, "@", name, 0);
  return hmpp_has_own_text(node) && g_regex_match_simple(whole->str, text, G_REGEX_RAW, 0);
}

static bool has_plain_head(const hmpp_node *loop, const hmpp_node *counter) {
  const hmpp_node *start = hmpp_child(loop, START);
  const hmpp_node *test = hmpp_child(loop, TEST);
  const hmpp_node *step = hmpp_child(loop, STEP);
  enum CXTypeKind type = hmpp_type(counter).kind;
  if (type < CXType_Char_U || type > CXType_LongLong || test->kind != CXCursor_BinaryOperator ||
      hmpp_bare(hmpp_child(test, 0))->referenced != counter ||
      hmpp_type(hmpp_child(test, 1)).kind > CXType_Int128 ||
      (start->kind == CXCursor_DeclStmt ? start->children->len > 1
                                        : start->kind != CXCursor_BinaryOperator))
    return false;
  if (matches(test, "^@ ?<[^<]", counter))
    return matches(step, "^(@ ?\\+\\+|\\+\\+ ?@|@ ?(\\+=|= ?@ ?\\+) ?[\\w ()*]+)$", counter);
  return matches(test, "^@ ?>[^>]", counter) &&
         matches(step, "^(@ ?--|-- ?@|@ ?(-=|= ?@ ?-) ?[\\w ()*]+)$", counter);
}

static bool is_changed_in(const GArray *uses, const hmpp_node *variable) {
  for (guint i = 0; i < uses->len; i++) {
    const hmpp_use *use = &g_array_index(uses, hmpp_use, i);
    if (use->variable == variable && (use->own | use->elements) & HMPP_MAY_WRITE) return true;
  }
  return false;
}

// A `continue` is the only jump that a parallel loop's body may make.
static bool is_left_early(const hmpp_node *loop) {
  g_autoptr(GPtrArray) nodes = hmpp_all_below(loop);
  for (guint i = 0; i < nodes->len; i++) {
    const hmpp_node *target = nodes->pdata[i];
    if (target->kind != CXCursor_BreakStmt) continue;
    while (!hmpp_is_loop(target) && target->kind != CXCursor_SwitchStmt) target = target->parent;
    if (target == loop) return true;
  }
  return hmpp_find_jump(loop) != NULL;
}

bool hmpp_is_countable(const hmpp_node *loop) {
  const hmpp_node *counter = loop->children->len == PARTS ? hmpp_counter_of(loop) : NULL;
  if (!counter || !has_plain_head(loop, counter) || is_left_early(loop)) return false;
  g_autoptr(GArray) in_body = hmpp_outer_variables(hmpp_child(loop, BODY));
  for (int part = START; part <= STEP; part++) {
    g_autoptr(GArray) uses = hmpp_uses(hmpp_child(loop, part));
    int counters = 0;
    for (guint i = 0; i < uses->len; i++) {
      const hmpp_use *use = &g_array_index(uses, hmpp_use, i);
      counters += use->variable == counter && use->own & HMPP_READS;
      if (part != START && is_changed_in(in_body, use->variable)) return false;
      if (use->variable != counter && (use->own | use->elements) & HMPP_MAY_WRITE) return false;
    }
    if (counters > (part != START)) return false;
  }
  return true;
}

// A bit for each subscript of this use that is the counter itself.
static unsigned subscripts_at(const hmpp_node *name, const hmpp_node *counter) {
  unsigned found = 0;
  unsigned bit = 1;
  for (const hmpp_node *node = name;; node = node->parent) {
    const hmpp_node *user = node->parent;
    if (user->kind == CXCursor_UnexposedExpr || user->kind == CXCursor_ParenExpr) continue;
    if (user->kind != CXCursor_ArraySubscriptExpr || hmpp_child(user, 0) != node) return found;
    if (hmpp_bare(hmpp_child(user, 1))->referenced == counter) found |= bit;
    bit <<= 1;
  }
}

bool hmpp_has_disjoint_trips(const hmpp_node *loop) {
  const hmpp_node *counter = hmpp_counter_of(loop);
  g_autoptr(GArray) uses = hmpp_uses(loop);
  g_autoptr(GArray) outer = hmpp_outer_variables(loop);
  for (guint i = 0; i < outer->len; i++) {
    const hmpp_use *array = &g_array_index(outer, hmpp_use, i);
    // A local pointer may be another name for any array.
    if (array->variable->kind == CXCursor_VarDecl && hmpp_is_pointer_variable(array->variable))
      return false;
    unsigned common = ~0U;
    for (guint j = 0; array->elements & HMPP_MAY_WRITE && j < uses->len; j++) {
      const hmpp_use *use = &g_array_index(uses, hmpp_use, j);
      if (use->variable != array->variable) continue;
      common &=
          use->elements & (HMPP_IS_KEPT | HMPP_IS_PASSED) ? 0 : subscripts_at(use->at, counter);
    }
    if (!common) return false;
  }
  return true;
}
