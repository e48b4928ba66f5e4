#include "judge/compile/rules.h"

#include "judge/compile/inspect.h"

enum { SHOWN_CALLS = 8 };

// Any other condition is a flag of the problem's `rules`.
enum { ALWAYS = 0 };

typedef struct {
  int when;
  const char *symbols;  // a regular expression for the whole name
  const char *why;
} rule;

// The first that matches gives the reason. C++ names are mangled; templates show up because the
// checked build inlines nothing.
static const rule rules[] = {
    {PPC_POINT_TO_POINT_ONLY,
     "(?i)(?!MPI_Reduce_local)P?MPIX?_I?(neighbor_)?(bcast|(all)?gather|scatter|alltoall|"
     "(all)?reduce|(ex)?scan).*|P?MPI_(win_.*|r?(put|get|accumulate|get_accumulate)(_c)?|file_.*)",
     "This problem allows point-to-point calls only, such as MPI_Send and MPI_Recv."},
    {PPC_NO_LIBRARY_SORT,
     "qsort(_r)?|_ZSt\\d+(__)?(sort|stable_sort|partial_sort|partial_sort_copy|sort_heap)I.*|"
     "_ZNKSt6ranges\\d+__(sort|stable_sort|partial_sort|partial_sort_copy|sort_heap)_fn.*|"
     "_ZN(3tbb6detail2d\\d13parallel_sort|14__gnu_parallel\\d+(stable_)?sort)I.*|"
     "_ZNSt(7__cxx114list|12forward_list)I.*E4sort(Ev|I.*)",
     "The sort is yours to write: this problem allows no library sort."},
    {PPC_NO_LIBRARY_TOPOLOGY, "P?MPI_(Cart|Graph|Dist_graph)_(create.*|map)",
     "The topology is yours to build: work out each rank's neighbours from its number."},
    {PPC_NO_LIBRARY_COMPARISON,
     "(strn?(case)?|w?mem|wcsn?|b)cmp|str(coll|verscmp)|_ZSt\\d+(__)?lexicographical_compare.*|"
     "_ZSt8mismatchI.*|_ZNKSt6ranges\\d+__(mismatch|lexicographical_compare)_fn.*|"
     "_ZSt(eq|ne|lt|gt|le|ge|ss)Ic.*basic_string.*|"
     "_ZNKSt(7__cxx1112basic_string|17basic_string_view)I.*E7compare.*",
     "The comparison is yours to write: this problem allows no library call for it."},
    {ALWAYS, "PMPIX?_.*|MPI[RDU]I?_(?!Dup_fn).*",
     "Use the MPI_ names: a task may not go around the checks on MPI calls."},
    {ALWAYS, "MPI_(Comm_(spawn.*|accept|connect|join)|Session_init)",
     "A task uses the ranks of MPI_COMM_WORLD, and no others."},
    {ALWAYS, "dl(m?open|v?sym)|dl_iterate_phdr|ptrace|__tsan_.*|Annotate.*",
     "It would hide what the task does, so no task may use it."},
    {ALWAYS,
     "system|popen|wordexp|f?exec(l[ep]?|v(e|p|pe|eat)?)|posix_spawnp?|v?fork|forkpty|_Fork|clone|"
     "daemon",
     "A task may not start processes or run other programs."},
    {ALWAYS, "timer_create|mq_notify|[al]io_.*",
     "It would do work in a thread of the C library's."},
    {ALWAYS,
     "(?!smpi_MPI_|smpi_process_(comm_self|info_env))(smpi|SMPI|sg|simgrid|xbt|MC)_.*|_ZNK?"
     "7simgrid.*",
     "A task may not talk to the simulator that times it."},
    {ALWAYS,
     "ppc_(channel|fault|function_|world|monitor|case_data|stack|bursts|traffic|simulated|serve|"
     "run_in_arena|device_|host_memory).*",
     "It is the framework's own, and no part of the task API."},
};

typedef struct {
  const char *name;
  const char *why;
  ppc_place place;
} offence;

// The C++ library compares types by their names, in std::make_shared for one. So where there are
// such names, strcmp counts only on a line of the task's own.
static bool compares_types(const offence *found, const GArray *references) {
  if (found->place.file || !g_str_has_prefix(found->name, "strcmp")) return false;
  for (guint i = 0; i < references->len; i++) {
    if (g_str_has_prefix(g_array_index(references, ppc_symbol, i).name, "_ZTS")) return true;
  }
  return false;
}

static void collect(GArray *offences, const ppc_object *object, const GArray *references,
                    const rule *checked) {
  g_autoptr(GRegex) regex = ppc_symbol_pattern(checked->symbols);
  for (guint i = 0; i < references->len; i++) {
    const ppc_symbol *reference = &g_array_index(references, ppc_symbol, i);
    // A task may give its own functions any name.
    if (reference->defined && !g_str_has_prefix(reference->name, "_Z")) continue;
    if (!g_regex_match(regex, reference->name, 0, NULL)) continue;
    offence found = {reference->name, checked->why, ppc_object_locate(object, reference->address)};
    if (!compares_types(&found, references)) g_array_append_val(offences, found);
  }
}

// Calls with a line come first; Open MPI's constants, which are symbols too, come last.
static int compare_offences(const void *a, const void *b) {
  const offence *left = a;
  const offence *right = b;
  int order = !left->place.file - !right->place.file;
  if (!order)
    order = g_str_has_prefix(left->name, "ompi_") - g_str_has_prefix(right->name, "ompi_");
  if (!order) order = g_strcmp0(left->place.file, right->place.file);
  return order ? order : left->place.line - right->place.line;
}

ppc_finding *ppc_rules_check(const ppc_object *object, const ppc_problem *problem,
                             const ppc_technology *technology) {
  g_autoptr(GArray) references = ppc_object_references(object);
  g_autoptr(GArray) offences = g_array_new(FALSE, FALSE, sizeof(offence));
  for (const ppc_api *const *api = ppc_all_apis(); *api; api++) {
    if ((*api)->symbols && !ppc_technology_allows(technology, *api))
      collect(offences, object, references, &(rule){ALWAYS, (*api)->symbols, (*api)->rule});
  }
  // The C++ library's waits are made of it.
  if (!technology->has_threads)
    collect(offences, object, references,
            &(rule){ALWAYS, "syscall", "It would hide what the task calls."});
  for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
    if (rules[i].when == ALWAYS || problem->rules & (unsigned)rules[i].when)
      collect(offences, object, references, &rules[i]);
  }
  if (offences->len == 0) return NULL;
  g_array_sort(offences, compare_offences);

  const offence *first = &g_array_index(offences, offence, 0);
  g_autofree char *name = ppc_symbol_spelling(first->name);
  ppc_finding *finding =
      ppc_finding_new(PPC_KIND_FORBIDDEN_CALL, "Forbidden call: %s.\n%s", name, first->why);
  for (guint i = 1, shown = 0; i < offences->len && shown < SHOWN_CALLS; i++) {
    const offence *next = &g_array_index(offences, offence, i);
    if (!next->place.file || g_str_has_prefix(next->name, "ompi_")) break;
    if (compare_offences(next - 1, next) == 0) continue;
    if (shown++ == 0) ppc_finding_say(finding, "Also forbidden:");
    g_autofree char *other = ppc_symbol_spelling(next->name);
    ppc_finding_say(finding, "  %s:%d  %s", next->place.file, next->place.line, other);
  }
  return ppc_finding_at(finding, first->place.file, first->place.line);
}
