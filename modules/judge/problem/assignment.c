#include "judge/problem/assignment.h"

// Half of 8 cores, as the bands have it.
#define TARGET_SPEEDUP 4
#define TOLERANCE 1e-6
#define ABSOLUTE_TOLERANCE 1e-12

const char *const ppc_tool_names[PPC_TOOL_COUNT] = {"reference", "generator", "checker"};

static void measure_nothing(const ppc_input *in, ppc_extent *extents) {}
static bool is_valid(const ppc_input *in) { return true; }
static void expect_nothing(const ppc_input *in, ppc_output *out) {}
static void add_no_case(ppc_cases *cases, int ranks) {}

// A case's input is a pointer to its script.
static ppc_schema no_fields(void) {
  return (ppc_schema){.struct_size = sizeof(void *), .measure = measure_nothing};
}

static void add_scripts(ppc_cases *cases, bool timed) {
  const GPtrArray *scripts = ppc_assignment_of(ppc_cases_problem(cases))->scripts;
  for (guint i = 0; i < scripts->len; i++) {
    const ppc_script *script = scripts->pdata[i];
    if (timed ? script->is_timed : script->is_small)
      ppc_cases_add(cases, (const ppc_input *)&script, "%s", script->name);
  }
}

static void add_small_cases(ppc_cases *cases, int ranks) { add_scripts(cases, false); }
static void add_timed_case(ppc_cases *cases, int ranks) { add_scripts(cases, true); }

ppc_assignment *ppc_assignment_new(const char *id) {
  ppc_assignment *assignment = g_new(ppc_assignment, 1);
  *assignment = (ppc_assignment){
      {.id = g_intern_string(id),
       .title = g_intern_string(id),
       .inputs = no_fields,
       .outputs = no_fields,
       .valid = is_valid,
       .valid_when = "",
       .cases = add_small_cases,
       .oracle = expect_nothing,
       .sharing = {.add_case = add_no_case},
       .timing = {.add_case = add_timed_case, .baseline = "seq", .target_speedup = TARGET_SPEEDUP}},
      .scripts = g_ptr_array_new(),
      .counts_stdout = true,
      .output_files = g_new0(char *, 1),
      .rules = {PPC_BY_TOKENS, TOLERANCE, ABSOLUTE_TOLERANCE, g_ptr_array_new()},
      .starter = g_new0(char *, 1),
      .libraries = g_new0(char *, 1),
      .files = g_hash_table_new(g_str_hash, g_str_equal)};
  return assignment;
}

ppc_script *ppc_assignment_add_script(ppc_assignment *assignment) {
  ppc_script *script = g_new(ppc_script, 1);
  *script = (ppc_script){
      .arguments = g_new0(char *, 1), .feeds = g_ptr_array_new(), .group = -1, .is_small = true};
  g_ptr_array_add(assignment->scripts, script);
  return script;
}

const ppc_assignment *ppc_assignment_of(const ppc_problem *problem) {
  return problem && problem->cases == add_small_cases ? (const ppc_assignment *)problem : NULL;
}

const ppc_script *ppc_script_of(const ppc_case *test) {
  return ppc_assignment_of(test->problem) ? *(const ppc_script **)test->in->fields : NULL;
}

bool ppc_has_hidden_cases(const ppc_assignment *assignment) {
  for (guint i = 0; i < assignment->scripts->len; i++) {
    if (((const ppc_script *)assignment->scripts->pdata[i])->is_hidden) return true;
  }
  return assignment->lacks_hidden_cases;
}

bool ppc_case_admits(const ppc_case *test, int ranks) {
  const ppc_script *script = ppc_script_of(test);
  if (!script) return true;
  uint64_t allowed = ppc_script_ranks(ppc_assignment_of(test->problem), script);
  return !allowed || (ranks <= 64 && allowed >> (ranks - 1) & 1);
}
