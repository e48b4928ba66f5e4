// A codelet or a region, and its arguments.
#pragma once

#include "cli/hmpp/scan.h"

// The clause that gave each property, or NULL.
typedef struct {
  const hmpp_clause *of[HMPP_PROPERTY_COUNT];
} hmpp_settings;

typedef struct hmpp_codelet hmpp_codelet;

typedef struct hmpp_argument {
  const char *name;
  hmpp_codelet *codelet;  // NULL for a resident
  const char *group;      // of a resident
  hmpp_node *declaration;
  bool is_in_memory;  // It has a buffer on the device. Other arguments go by value.
  bool is_const;
  bool has_extent;  // Its type gives its size.
  int rank;
  unsigned use;    // what the code does with it, as in hmpp/uses.h
  unsigned first;  // and what it does first
  hmpp_settings settings;
  struct hmpp_argument *mapped;  // another one whose buffer it shares, or NULL
} hmpp_argument;

struct hmpp_codelet {
  const hmpp_pragma *pragma;
  const char *label;
  const char *group;  // or NULL
  int number;
  hmpp_node *function;  // the declaration that names the arguments; NULL for a region
  hmpp_node *body;      // NULL if it is in another file
  GPtrArray *arguments;
  GPtrArray *residents;  // its own view of those that it uses
  GPtrArray *conditions;
  GPtrArray *callsites;  // of hmpp_pragma
};

// NULL after an error.
hmpp_codelet *hmpp_codelet_new(const hmpp_pragma *pragma);

hmpp_argument *hmpp_argument_new(hmpp_node *declaration);

// Notes what `body` does with a variable that stands for the argument.
void hmpp_argument_watch(hmpp_argument *argument, const hmpp_node *body, const hmpp_node *variable);

// The one whose name the shared buffer has.
hmpp_argument *hmpp_first_of_map(hmpp_argument *argument);

// The call that a callsite stands before, or NULL.
hmpp_node *hmpp_call_of(const hmpp_pragma *callsite);

// A parameter as C, without what only a parameter may have.
char *hmpp_declaration_text(const hmpp_node *parameter);

static inline int hmpp_setting(const hmpp_settings *settings, hmpp_property property) {
  return settings->of[property] ? settings->of[property]->value : 0;
}
