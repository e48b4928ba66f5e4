// libclang's syntax tree of the user's files, with parents, and with spans in the text as written.
#pragma once

#include "cli/hmpp/source.h"

typedef struct hmpp_node {
  CXCursor cursor;
  enum CXCursorKind kind;
  hmpp_source *source;
  unsigned start;  // What comes from a macro spans the macro's whole use.
  unsigned end;
  int depth;
  struct hmpp_node *parent;
  GPtrArray *children;
  struct hmpp_node *referenced;  // for a name, its first declaration, unless that is the system's
  struct hmpp_node *definition;  // for a function's first declaration
} hmpp_node;

typedef struct {
  GPtrArray *sources;  // the main file first
  hmpp_node root;
} hmpp_tree;

// NULL, after messages, if the C has errors.
hmpp_tree *hmpp_tree_parse(const char *path, char **flags);

static inline hmpp_node *hmpp_child(const hmpp_node *node, guint index) {
  return index < node->children->len ? node->children->pdata[index] : NULL;
}

static inline hmpp_node *hmpp_last_child(const hmpp_node *node) {
  return hmpp_child(node, node->children->len - 1);
}

static inline hmpp_place hmpp_place_of(const hmpp_node *node) {
  return (hmpp_place){node->source, node->start};
}

// Interned, so that names compare as pointers.
const char *hmpp_name(const hmpp_node *node);

char *hmpp_node_text(const hmpp_node *node);
CXType hmpp_type(const hmpp_node *node);
bool hmpp_is_array(CXType type);

// libclang gives a parameter's type as it was written, so an array may be a pointer.
bool hmpp_is_array_or_pointer(CXType type);

// The scalar or struct at the bottom of an array or pointer, and how many subscripts lead there.
CXType hmpp_element_type(CXType type, int *rank, bool *is_const);

// Without parentheses and implicit casts.
hmpp_node *hmpp_bare(hmpp_node *node);

// Whether `inner` is `outer` or lies below it.
bool hmpp_is_within(const hmpp_node *inner, const hmpp_node *outer);

bool hmpp_is_loop(const hmpp_node *node);
bool hmpp_spans(const hmpp_node *node, hmpp_place place);

// The innermost node around a place, and that node's first child after the place.
hmpp_node *hmpp_around(hmpp_tree *tree, hmpp_place place, hmpp_node **next);

hmpp_node *hmpp_function_around(hmpp_node *node);

// Whether no sibling comes from the same use of a macro.
bool hmpp_has_own_text(const hmpp_node *node);

// With the semicolon of a statement or a declaration.
unsigned hmpp_full_end(const hmpp_node *node);

// The node and all below it, in the order of the text. The caller frees the list.
GPtrArray *hmpp_all_below(const hmpp_node *node);
