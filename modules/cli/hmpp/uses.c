// libclang does not say which operator a node is, and macros hide the tokens. But it shows the
// implicit cast by which C reads a variable, so an operand without one is being assigned to.
#include "cli/hmpp/uses.h"

bool hmpp_is_pointer_variable(const hmpp_node *variable) {
  CXType type = hmpp_type(variable);
  return type.kind == CXType_Pointer ||
         (variable->kind == CXCursor_ParmDecl && hmpp_is_array(type));
}

static bool is_variable(const hmpp_node *declaration) {
  return declaration && declaration->kind != CXCursor_FunctionDecl;
}

static bool is_dereference(const hmpp_node *node) {
  if (node->kind != CXCursor_UnaryOperator) return false;
  const hmpp_node *operand = hmpp_child(node, 0);
  CXType from = hmpp_type(operand);
  if (!hmpp_is_array_or_pointer(from)) return false;
  CXType target =
      hmpp_is_array(from) ? clang_getArrayElementType(from) : clang_getPointeeType(from);
  while (operand->kind == CXCursor_ParenExpr) operand = hmpp_child(operand, 0);
  bool is_value = operand->kind != CXCursor_DeclRefExpr &&
                  operand->kind != CXCursor_MemberRefExpr &&
                  operand->kind != CXCursor_ArraySubscriptExpr && !is_dereference(operand);
  return is_value && target.kind == hmpp_type(node).kind;
}

static bool is_assignable(const hmpp_node *node) {
  while (node->kind == CXCursor_ParenExpr) node = hmpp_child(node, 0);
  if (node->kind == CXCursor_DeclRefExpr) return is_variable(node->referenced);
  return node->kind == CXCursor_ArraySubscriptExpr || node->kind == CXCursor_MemberRefExpr ||
         is_dereference(node);
}

bool hmpp_is_assignment(const hmpp_node *node) {
  return node->kind == CXCursor_CompoundAssignOperator ||
         (node->kind == CXCursor_BinaryOperator && is_assignable(hmpp_child(node, 0)));
}

static unsigned follow_address(const hmpp_node *node);

static const hmpp_node *outside_parentheses(const hmpp_node *node) {
  while (node->parent->kind == CXCursor_ParenExpr) node = node->parent;
  return node;
}

static bool takes_address(const hmpp_node *unary, const hmpp_node *operand) {
  CXType result = hmpp_type(unary);
  if (result.kind != CXType_Pointer) return false;
  CXType own = hmpp_type(operand);
  return own.kind != CXType_Pointer ? clang_getPointeeType(result).kind == own.kind ||
                                          clang_getPointeeType(result).kind == CXType_Pointer
                                    : clang_equalTypes(clang_getPointeeType(result), own);
}

// What happens to the memory that `node` names.
static unsigned follow_object(const hmpp_node *node, bool may_be_array) {
  node = outside_parentheses(node);
  const hmpp_node *user = node->parent;
  switch (user->kind) {
    case CXCursor_UnexposedExpr:
      return may_be_array && hmpp_is_array(hmpp_type(node)) ? follow_address(user) : HMPP_READS;
    case CXCursor_MemberRefExpr:
      return follow_object(user, true) | HMPP_IS_PARTIAL;
    case CXCursor_BinaryOperator:
      return node == hmpp_child(user, 0) ? HMPP_WRITES | HMPP_MAY_WRITE : HMPP_READS;
    case CXCursor_UnaryOperator:
      if (takes_address(user, node)) return follow_address(user);
      return HMPP_READS | HMPP_WRITES | HMPP_MAY_WRITE;
    case CXCursor_CompoundAssignOperator:
      return HMPP_READS | HMPP_WRITES | HMPP_MAY_WRITE;
    case CXCursor_UnaryExpr:
      return HMPP_IS_MEASURED;
    default:
      return HMPP_READS;
  }
}

// What happens to the memory that `node` points to.
static unsigned follow_address(const hmpp_node *node) {
  const hmpp_node *user = node->parent;
  if (user->kind == CXCursor_ArraySubscriptExpr || user->kind == CXCursor_MemberRefExpr ||
      is_dereference(user))
    return follow_object(user, true) & ~HMPP_IS_MEASURED;
  bool is_kept = user->kind == CXCursor_VarDecl || user->kind == CXCursor_InitListExpr ||
                 user->kind == CXCursor_ReturnStmt || hmpp_is_assignment(user);
  if (is_kept || user->kind == CXCursor_CallExpr) {
    int rank = 0;
    bool is_const = false;
    hmpp_element_type(hmpp_type(node), &rank, &is_const);
    return HMPP_READS | (is_const ? 0 : HMPP_MAY_WRITE) | (is_kept ? HMPP_IS_KEPT : HMPP_IS_PASSED);
  }
  return clang_isExpression(user->kind) && hmpp_is_array_or_pointer(hmpp_type(user))
             ? follow_address(user)
             : 0;
}

static hmpp_use describe(const hmpp_node *name) {
  hmpp_use use = {(hmpp_node *)name, name->referenced};
  if (hmpp_is_pointer_variable(use.variable)) {
    use.own = follow_object(name, false);
    if (use.own & HMPP_READS) use.elements = follow_address(outside_parentheses(name)->parent);
  } else if (hmpp_is_array(hmpp_type(use.variable))) {
    use.elements = follow_object(name, true);
  } else {
    use.own = follow_object(name, true);
  }
  return use;
}

static bool names_variable(const hmpp_node *node) {
  return node->kind == CXCursor_DeclRefExpr && is_variable(node->referenced);
}

// The right side of an assignment comes first.
static const hmpp_node *child_in_time(const hmpp_node *node, guint index) {
  return hmpp_child(node, hmpp_is_assignment(node) ? 1 - index : index);
}

static void add_uses(GArray *uses, const hmpp_node *node) {
  if (names_variable(node)) {
    hmpp_use use = describe(node);
    g_array_append_val(uses, use);
  }
  for (guint i = 0; i < node->children->len; i++) add_uses(uses, child_in_time(node, i));
}

GArray *hmpp_uses(const hmpp_node *code) {
  GArray *uses = g_array_new(FALSE, FALSE, sizeof(hmpp_use));
  add_uses(uses, code);
  return uses;
}

GArray *hmpp_outer_variables(const hmpp_node *code) {
  g_autoptr(GArray) uses = hmpp_uses(code);
  GArray *outer = g_array_new(FALSE, FALSE, sizeof(hmpp_use));
  for (guint i = 0; i < uses->len; i++) {
    const hmpp_use *use = &g_array_index(uses, hmpp_use, i);
    if (hmpp_is_within(use->variable, code)) continue;
    guint index = 0;
    while (index < outer->len && g_array_index(outer, hmpp_use, index).variable != use->variable)
      index++;
    if (index == outer->len) g_array_append_vals(outer, use, 1);
    g_array_index(outer, hmpp_use, index).own |= use->own;
    g_array_index(outer, hmpp_use, index).elements |= use->elements;
  }
  return outer;
}

// What surely or possibly happens first to a scalar's value.
typedef enum { UNDECIDED, SURELY_SET, MAYBE_READ } fate;

static fate fate_in(const hmpp_node *node, const hmpp_node *variable) {
  if (names_variable(node) && node->referenced == variable) {
    unsigned own = describe(node).own;
    if (own & HMPP_READS) return MAYBE_READ;
    return own & HMPP_WRITES && !(own & HMPP_IS_PARTIAL) ? SURELY_SET : UNDECIDED;
  }
  bool branches = node->kind == CXCursor_IfStmt || node->kind == CXCursor_ConditionalOperator;
  bool may_skip = branches || node->kind == CXCursor_SwitchStmt || hmpp_is_loop(node);
  guint setters = 0;
  for (guint i = 0; i < node->children->len; i++) {
    fate found = fate_in(child_in_time(node, i), variable);
    if (found == MAYBE_READ || (found == SURELY_SET && (i == 0 || !may_skip))) return found;
    setters += found == SURELY_SET;
  }
  return branches && setters == 2 ? SURELY_SET : UNDECIDED;
}

bool hmpp_needs_earlier_value(const hmpp_node *code, const hmpp_node *variable) {
  return fate_in(code, variable) == MAYBE_READ;
}

bool hmpp_is_read_after(const hmpp_node *statement, const hmpp_node *variable) {
  if (clang_Cursor_hasVarDeclGlobalStorage(variable->cursor) == 1) return true;
  for (const hmpp_node *done = statement; !hmpp_is_within(variable, done); done = done->parent) {
    const hmpp_node *around = done->parent;
    guint index = 0;
    g_ptr_array_find(around->children, done, &index);
    if (hmpp_is_loop(around)) {
      for (guint i = 0; i < around->children->len; i++) {
        if (hmpp_needs_earlier_value(hmpp_child(around, i), variable)) return true;
      }
    }
    while (around->kind == CXCursor_CompoundStmt && ++index < around->children->len) {
      fate found = fate_in(hmpp_child(around, index), variable);
      if (found != UNDECIDED) return found == MAYBE_READ;
    }
  }
  return false;
}

static const hmpp_node *find_jump(const hmpp_node *node, bool in_loop, bool in_switch) {
  enum CXCursorKind kind = node->kind;
  if (kind == CXCursor_ReturnStmt || kind == CXCursor_GotoStmt || kind == CXCursor_LabelStmt ||
      (kind == CXCursor_ContinueStmt && !in_loop) ||
      (kind == CXCursor_BreakStmt && !in_loop && !in_switch) ||
      ((kind == CXCursor_CaseStmt || kind == CXCursor_DefaultStmt) && !in_switch))
    return node;
  for (guint i = 0; i < node->children->len; i++) {
    const hmpp_node *jump = find_jump(hmpp_child(node, i), in_loop || hmpp_is_loop(node),
                                      in_switch || kind == CXCursor_SwitchStmt);
    if (jump) return jump;
  }
  return NULL;
}

const hmpp_node *hmpp_find_jump(const hmpp_node *code) { return find_jump(code, false, false); }
