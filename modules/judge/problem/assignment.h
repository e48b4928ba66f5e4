// A problem whose tasks are whole programs: what they get, what of their output counts, and the
// course's programs that make inputs and answers. It stands under a problem without fields.
#pragma once

#include "judge/problem/cases.h"

#define PPC_ASSIGNMENT_FILE "problem.yml"
#define PPC_STDOUT_NAME "stdout"

// Standard input, or an input file.
typedef struct {
  char *name;     // "" for standard input
  GBytes *bytes;  // NULL if it is generated,
  GStrv words;    // from these
} ppc_feed;

// One case, as problem.yml has it.
typedef struct {
  char *name;
  GStrv arguments;
  GPtrArray *feeds;
  uint64_t ranks;  // a bit for each count from 1, or 0 for the assignment's
  int group;
  bool is_hidden;
  bool is_timed;
  bool is_small;  // It runs on every count.
} ppc_script;

typedef enum { PPC_BY_TOKENS, PPC_EXACTLY, PPC_IN_ANY_ORDER } ppc_likeness;

typedef struct {
  ppc_likeness likeness;
  double tolerance;
  double absolute_tolerance;
  GPtrArray *ignored;  // a GRegex for lines
} ppc_output_rules;

typedef enum { PPC_REFERENCE, PPC_GENERATOR, PPC_CHECKER, PPC_TOOL_COUNT } ppc_tool;
extern const char *const ppc_tool_names[PPC_TOOL_COUNT];

// Of its executable among the files of a published assignment. No other starts with a dot.
static inline const char *ppc_packed_tool_name(ppc_tool tool) {
  static const char *const names[] = {".reference", ".generator", ".checker"};
  return names[tool];
}

typedef struct {
  ppc_problem problem;
  GPtrArray *scripts;
  uint64_t ranks;  // as in a script; 0 for any
  bool counts_stdout;
  GStrv output_files;
  ppc_output_rules rules;
  char *product;  // what a Makefile builds, or NULL
  GStrv starter;
  GStrv libraries;                // as after -l
  GStrv sources[PPC_TOOL_COUNT];  // NULL without that tool
  GHashTable *files;              // GBytes by name
  bool is_published;
  bool lacks_hidden_cases;
  char *visible_text;  // problem.yml without the hidden cases
  const char *digest;  // of what decides a result
  const char *sources_digest;

  // For a user's own program, which answers no problem. It runs here, and prints for itself.
  const char *directory;
  guint compiled_files;  // so many of its files, from the first; the others are only included
} ppc_assignment;

// With the defaults, and no case. It lives as long as the process.
ppc_assignment *ppc_assignment_new(const char *id);
ppc_script *ppc_assignment_add_script(ppc_assignment *assignment);

// NULL for any other problem, and for NULL.
const ppc_assignment *ppc_assignment_of(const ppc_problem *problem);

static inline bool ppc_is_lone_program(const ppc_problem *problem) {
  return ppc_assignment_of(problem) && ppc_assignment_of(problem)->directory;
}

// NULL for a case of any other problem.
const ppc_script *ppc_script_of(const ppc_case *test);

// The counts on which it runs, as in a script; 0 for any.
static inline uint64_t ppc_script_ranks(const ppc_assignment *assignment,
                                        const ppc_script *script) {
  return script->ranks ? script->ranks : assignment->ranks;
}

// Also if they were left out when it was published.
bool ppc_has_hidden_cases(const ppc_assignment *assignment);

bool ppc_case_admits(const ppc_case *test, int ranks);
