// What one OpenHMPP directive says. Nothing here knows the program around it.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
  HMPP_CODELET,
  HMPP_CALLSITE,
  HMPP_REGION,
  HMPP_SYNCHRONIZE,
  HMPP_ALLOCATE,
  HMPP_ACQUIRE,
  HMPP_RELEASE,
  HMPP_ADVANCEDLOAD,
  HMPP_DELEGATEDSTORE,
  HMPP_GROUP,
  HMPP_MAP,
  HMPP_MAPBYNAME,
  HMPP_RESIDENT,
  HMPP_LOOP,  // hmppcg
} hmpp_verb;

extern const char *const hmpp_verb_names[];

// A verb's bit in a set of verbs.
#define ON(verb) (1U << HMPP_##verb)

typedef enum {
  HMPP_NO_PROPERTY,
  HMPP_IO,
  HMPP_SIZE,
  HMPP_HOSTDATA,
  HMPP_TRANSFER,
  HMPP_IS_LOADED,
  HMPP_MIRROR,
  HMPP_NOUPDATE,
  HMPP_PROPERTY_COUNT
} hmpp_property;

extern const char *const hmpp_property_names[];

enum { HMPP_IN = 1, HMPP_OUT = 2 };

typedef struct {
  char *label;  // NULL for the directive's own; "" for a resident; "*" for all
  char *name;   // "*" for all; NULL for positions
  int first;
  int last;
} hmpp_selector;

// args[SELECTORS].PROPERTY=VALUE
typedef struct {
  int line;  // counted from the directive's first, which is 0
  GPtrArray *selectors;
  hmpp_property property;
  int value;          // HMPP_IN and HMPP_OUT; whether the transfer is manual; or a truth
  GStrv expressions;  // of a size, or the one of hostdata
} hmpp_clause;

typedef struct {
  hmpp_verb verb;
  char *group;
  char *label;
  bool is_asynchronous;
  char *condition;
  GPtrArray *clauses;
  GPtrArray *names;  // of mapbyname or gridify

  bool is_parallel;
  bool is_serial;
  GPtrArray *privates;
  GPtrArray *globals;
  GPtrArray *reductions;  // as "+:sum"
  GPtrArray *hints;
} hmpp_directive;

hmpp_directive *hmpp_directive_new(void);
void hmpp_directive_free(hmpp_directive *directive);

// These return the new, empty part, which its owner frees.
hmpp_clause *hmpp_directive_add_clause(hmpp_directive *directive);
hmpp_selector *hmpp_clause_add_selector(hmpp_clause *clause);
