#include "compile/build.h"

#include "base/config.h"
#include "base/files.h"
#include "base/text.h"
#include "compile/inspect.h"
#include "compile/pragmas.h"
#include "compile/rules.h"
#include "compile/toolchains.h"
#include "problem/catalogue.h"

// `list` is one of CMake's.
static void add_list(GStrvBuilder *words, const char *prefix, const char *list) {
  g_auto(GStrv) items = g_strsplit(list, ";", -1);
  for (char **item = items; *item; item++) {
    if (prefix) g_strv_builder_add(words, prefix);
    g_strv_builder_add(words, *item);
  }
}

// With a NULL technology, the files of every technology count.
static bool is_visible(const ppc_file *file, const ppc_technology *technology) {
  for (size_t i = 0; technology && i < PPC_TECHNOLOGY_COUNT; i++) {
    if (ppc_file_belongs_to(file, &ppc_technologies[i])) return technology == &ppc_technologies[i];
  }
  return !technology || !ppc_file_is_in(file, "tests");
}

// `directory` is "." or starts with "./".
static bool has_system_name(const ppc_tree *tree, const char *directory) {
  g_autofree char *prefix = g_strconcat(directory, "/", NULL);
  const char *within = prefix + strlen("./");
  for (guint i = 0; i < tree->len; i++) {
    const ppc_file *file = tree->pdata[i];
    if (ppc_file_type_of(file) != PPC_HEADER || !g_str_has_prefix(file->path, within)) continue;
    g_autofree char *namesake = g_strconcat("/usr/include/", file->path + strlen(within), NULL);
    if (g_file_test(namesake, G_FILE_TEST_IS_REGULAR)) return true;
  }
  return false;
}

// GCC ignores -iquote for a directory that has -idirafter too, so "search.h" would be the system's.
static void add_header_directory(GStrvBuilder *words, const ppc_tree *tree, const char *directory) {
  g_strv_builder_add_many(words, "-iquote", directory, NULL);
  if (!has_system_name(tree, directory))
    g_strv_builder_add_many(words, "-idirafter", directory, NULL);
}

// A header can be named from any directory above it, up to the one that holds the task. These come
// after the system's for <...>, so that a task's own "math.h" breaks nothing.
static void add_header_directories(GStrvBuilder *words, const ppc_tree *tree,
                                   const ppc_technology *technology) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (int own_first = 1; own_first >= 0; own_first--) {
    for (guint i = 0; i < tree->len; i++) {
      const ppc_file *file = tree->pdata[i];
      if (ppc_file_type_of(file) != PPC_HEADER || !is_visible(file, technology)) continue;
      if (own_first && !(technology && ppc_file_belongs_to(file, technology))) continue;
      for (const char *end = file->path; (end = strchr(end + 1, '/'));) {
        char *directory = g_strdup_printf("./%.*s", (int)(end - file->path), file->path);
        if (g_hash_table_add(seen, directory)) add_header_directory(words, tree, directory);
      }
    }
  }
  add_header_directory(words, tree, ".");
  g_strv_builder_add_many(words, "-idirafter", "..", NULL);
}

static void add_thread_flags(GStrvBuilder *words, const ppc_technology *technology,
                             ppc_purpose purpose) {
  g_strv_builder_add(words, "-pthread");
  if (technology->apis & PPC_API_OPENMP) g_strv_builder_add(words, "-fopenmp");
  // For worker/steps.h.
  if (purpose != PPC_TIMED) g_strv_builder_add(words, "-fsanitize-coverage=trace-pc");
}

// Debian's GCC aims at a GPU that its assembler has dropped. Newer ones translate this code.
static void add_openacc_flags(GStrvBuilder *words, ppc_purpose purpose) {
  g_strv_builder_add_many(words, "-fopenacc",
                          purpose == PPC_GPU ? "-foffload=nvptx-none" : "-foffload=disable", NULL);
  if (purpose == PPC_GPU)
    g_strv_builder_add_many(words, "-foffload-options=nvptx-none=-misa=sm_80 -lm", NULL);
}

GStrv ppc_build_words(const ppc_bench *bench, const ppc_file *file,
                      const ppc_technology *technology, ppc_purpose purpose) {
  static const char *const flags[] = {
      [PPC_CHECKED] = PPC_CHECKED_FLAGS,     [PPC_TIMED] = PPC_TIMED_FLAGS,
      [PPC_SIMULATED] = PPC_SIMULATED_FLAGS, [PPC_RACE] = PPC_RACE_FLAGS,
      [PPC_RACE_CLANG] = PPC_RACE_FLAGS,     [PPC_GPU] = PPC_TIMED_FLAGS};
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  bool is_cxx = ppc_file_type_of(file) == PPC_CXX_SOURCE;
  const char *compiler = is_cxx ? PPC_CXX_COMPILER : PPC_C_COMPILER;
  g_strv_builder_add_many(words, purpose == PPC_RACE_CLANG ? PPC_CLANG : compiler, "-x",
                          is_cxx ? "c++" : "c", is_cxx ? "-std=gnu++20" : "-std=gnu17", NULL);
  add_list(words, NULL, flags[purpose]);
  if (technology && ppc_uses_threads(technology)) add_thread_flags(words, technology, purpose);
  if (technology && ppc_uses_device(technology)) {
    add_openacc_flags(words, purpose);
    if (purpose != PPC_GPU) g_strv_builder_add(words, "-fsanitize-coverage=trace-pc");
  }
  g_strv_builder_add_many(words, "-I", "../../include", NULL);
  add_list(words, "-isystem",
           purpose == PPC_SIMULATED ? "../../include/ppc/smpi" : PPC_MPI_INCLUDE_PATH);
  add_header_directories(words, bench->submission->tree, technology);
  return g_strv_builder_end(words);
}

// The headers of the task go into the lowered file, and those of ppc do not.
static char *lower(const ppc_bench *bench, const ppc_file *file, const ppc_technology *technology,
                   ppc_build_log *log, GError **error) {
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_add_many(words, "-isystem", "../../include", NULL);
  add_list(words, "-isystem", PPC_MPI_INCLUDE_PATH);
  add_header_directories(words, bench->submission->tree, technology);
  g_auto(GStrv) flags = g_strv_builder_end(words);
  return ppc_compiler_lower(bench, file->path, flags, log, error);
}

// `only` is a flag that stops the compiler early, or NULL.
static char *compile(const ppc_bench *bench, const ppc_file *file, const ppc_technology *technology,
                     ppc_purpose purpose, const char *only, ppc_build_log *log, GError **error) {
  bool lowers = technology && technology->apis & PPC_API_HMPP && !only &&
                ppc_file_type_of(file) != PPC_CXX_SOURCE;
  g_autofree char *path =
      lowers ? lower(bench, file, technology, log, error) : g_strdup(file->path);
  if (!path) return NULL;
  g_auto(GStrv) flags = ppc_build_words(bench, file, technology, purpose);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_addv(words, (const char **)flags);
  g_strv_builder_add_many(words, path, only, NULL);
  g_auto(GStrv) argv = g_strv_builder_end(words);
  return ppc_compiler_compile(bench, argv, log, error);
}

static bool is_part_of(const ppc_file *file, const ppc_technology *technology) {
  return ppc_file_is_source(file) &&
         (ppc_file_belongs_to(file, technology) || ppc_file_is_in(file, "common"));
}

static bool is_own_test(const ppc_file *file) {
  return ppc_file_is_source(file) && ppc_file_is_in(file, "tests");
}

bool ppc_has_own_tests(const ppc_submission *submission) {
  for (guint i = 0; i < submission->tree->len; i++) {
    const ppc_file *file = submission->tree->pdata[i];
    if (is_own_test(file) && ppc_file_type_of(file) == PPC_CXX_SOURCE) return true;
  }
  return false;
}

// Compiles a technology's sources, or with NULL the own tests, and adds the objects to `link`.
static bool add_objects(GStrvBuilder *link, const ppc_bench *bench,
                        const ppc_technology *technology, ppc_purpose purpose, ppc_build_log *log,
                        GError **error) {
  const ppc_tree *tree = bench->submission->tree;
  for (guint i = 0; i < tree->len; i++) {
    const ppc_file *file = tree->pdata[i];
    if (technology ? !is_part_of(file, technology) : !is_own_test(file)) continue;
    g_autofree char *object = compile(bench, file, technology, purpose, NULL, log, error);
    if (!object) return false;
    g_strv_builder_add(link, object);
  }
  return true;
}

static ppc_object *lay_out_compiled_baseline(const ppc_bench *bench, ppc_purpose purpose,
                                             GError **error) {
  g_autoptr(GBytes) bytes =
      ppc_problem_compiled_baseline(bench->submission->problem, purpose == PPC_SIMULATED, error);
  g_autofree char *path = ppc_workspace_path(bench->workspace, "baseline/task.so");
  return bytes &&
                 ppc_write_file(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error)
             ? ppc_object_open(path, error)
             : NULL;
}

// The worker brings the sanitizers and MPI. Without -Bsymbolic, a task's own `step` or `wait`
// would lose to the C library's.
static GStrvBuilder *begin_link(void) {
  GStrvBuilder *words = g_strv_builder_new();
  g_strv_builder_add_many(words, PPC_CXX_COMPILER, "-shared",
                          "-Wl,-Bsymbolic,--as-needed,--gc-sections,--emit-relocs",
                          "-Wl,--wrap=_exit,--wrap=_Exit,--wrap=quick_exit", NULL);
  return words;
}

// Sends a call to whatever an installed file has a stand-in for.
static bool add_stand_ins(GStrvBuilder *words, const char *installed, GError **error) {
  static const char prefix[] = "__wrap_";
  g_autofree char *path = ppc_installed_path("lib/ppc/%s", installed);
  g_autoptr(ppc_object) object = ppc_object_open(path, error);
  if (!object) return false;
  g_autoptr(GArray) symbols = ppc_object_symbols(object);
  for (guint i = 0; i < symbols->len; i++) {
    const char *name = g_array_index(symbols, ppc_symbol, i).name;
    if (!g_str_has_prefix(name, prefix)) continue;
    g_autofree char *flag = g_strconcat("-Wl,--wrap=", name + strlen(prefix), NULL);
    g_strv_builder_add(words, flag);
  }
  return true;
}

static bool add_thread_libraries(GStrvBuilder *words, unsigned apis, ppc_purpose purpose,
                                 GError **error) {
  bool races = ppc_finds_races(purpose);
  if (apis & PPC_API_OPENMP && races && !ppc_missing_for_openmp_races()) {
    g_autofree char *directory = g_path_get_dirname(PPC_LIBOMP);
    g_strv_builder_add_many(words, PPC_LIBOMP, "-Xlinker", "-rpath", "-Xlinker", directory, NULL);
  } else if (apis & PPC_API_OPENMP) {
    g_strv_builder_add(words, "-fopenmp");
  }
  bool with_tbb = apis & PPC_API_TBB && !ppc_missing_for_tbb();
  if (with_tbb) g_strv_builder_add_many(words, "-ltbb", "-ltbbmalloc", NULL);
  if (apis & PPC_THREAD_APIS) g_strv_builder_add(words, "-latomic");
  return !races || (add_stand_ins(words, "worker-serial-race", error) &&
                    (!with_tbb || add_stand_ins(words, "libppc_tbb.so", error)));
}

static ppc_object *finish_link(const ppc_bench *bench, GStrvBuilder *words,
                               const ppc_technology *technology, ppc_purpose purpose,
                               ppc_build_log *log, GError **error) {
  if (!add_thread_libraries(words, technology->apis, purpose, error)) return NULL;
  if (ppc_uses_device(technology)) add_openacc_flags(words, purpose);
  if (technology->apis & PPC_API_OPENACC) g_strv_builder_add(words, "-Wl,--wrap=acc_init");
  g_auto(GStrv) argv = g_strv_builder_end(words);
  g_autofree char *path = ppc_compiler_link(bench, argv, log, error);
  return path ? ppc_object_open(path, error) : NULL;
}

// A task is not to blame for a library that this machine lacks.
static bool has_toolchain(const ppc_tree *tree, const ppc_technology *technology, GError **error) {
  if (ppc_uses_device(technology) && ppc_missing_for_openacc()) {
    return ppc_fail(error, PPC_ERROR_MACHINE, "%s/ cannot be judged here: %s", technology->name,
                    ppc_missing_for_openacc());
  }
  const char *missing = technology->apis & PPC_API_TBB ? ppc_missing_for_tbb() : NULL;
  for (guint i = 0; missing && i < tree->len; i++) {
    const ppc_file *file = tree->pdata[i];
    if (!ppc_file_belongs_to(file, technology)) continue;
    g_autofree char *code = ppc_code_without_comments(file->bytes);
    if (strstr(code, "tbb::") || strstr(code, "<tbb/") || strstr(code, "oneapi/"))
      return ppc_fail(error, PPC_ERROR_MACHINE, "%s/ cannot be judged here: %s", technology->name,
                      missing);
  }
  return true;
}

static bool check_pragmas(const ppc_bench *bench, const ppc_technology *technology,
                          ppc_build_log *log, GError **error) {
  const ppc_tree *tree = bench->submission->tree;
  if (!ppc_may_have_stray_pragma(tree, technology)) return true;
  for (guint i = 0; i < tree->len && !log->failure; i++) {
    const ppc_file *file = tree->pdata[i];
    if (!ppc_file_is_source(file) || !ppc_file_belongs_to(file, technology)) continue;
    g_autofree char *path = compile(bench, file, technology, PPC_TIMED, "-E", log, error);
    g_autoptr(GBytes) text = path ? ppc_read_file(path, error) : NULL;
    if (!text) return false;
    log->failure =
        ppc_find_stray_pragma(text, tree, technology, ppc_file_type_of(file) == PPC_CXX_SOURCE);
  }
  return true;
}

ppc_object *ppc_build_task(const ppc_bench *bench, const ppc_technology *technology,
                           ppc_purpose purpose, ppc_build_log *log, GError **error) {
  if (bench->submission->is_baseline && bench->submission->tree->len == 0)
    return lay_out_compiled_baseline(bench, purpose, error);
  if (!has_toolchain(bench->submission->tree, technology, error)) return NULL;
  g_autoptr(GStrvBuilder) link = begin_link();
  if (!add_objects(link, bench, technology, purpose, log, error)) return NULL;
  g_autoptr(ppc_object) object = finish_link(bench, link, technology, purpose, log, error);
  if (!object) return NULL;
  const ppc_problem *problem = bench->submission->problem;
  log->failure = ppc_inspect_entry(object, problem, technology);
  // The builds for the race check and the GPU follow one that has been held to the rules.
  if (!log->failure && !bench->submission->is_baseline && !ppc_finds_races(purpose) &&
      purpose != PPC_GPU) {
    log->failure = ppc_rules_check(object, problem, technology);
    if (!log->failure && !check_pragmas(bench, technology, log, error)) return NULL;
  }
  return log->failure ? NULL : g_steal_pointer(&object);
}

ppc_object *ppc_build_own_tests(const ppc_bench *bench, const ppc_technology *technology,
                                ppc_build_log *log, GError **error) {
  g_autofree char *driver =
      ppc_workspace_import(bench->workspace, "lib/ppc/libppc_own_tests.a", error);
  g_autoptr(GStrvBuilder) link = begin_link();
  // The technology's warnings have been shown already.
  g_autoptr(GString) repeated = g_string_new(NULL);
  ppc_build_log quiet = {.warnings = repeated};
  bool compiled = driver && add_objects(link, bench, technology, PPC_CHECKED, &quiet, error);
  log->failure = quiet.failure;
  if (!compiled || !add_objects(link, bench, NULL, PPC_CHECKED, log, error)) return NULL;
  // A test may include a source file, to reach its static functions.
  g_strv_builder_add_many(link, "-Wl,--allow-multiple-definition,-u,ppc_run_own_tests", driver,
                          PPC_GTEST_LIBRARY, NULL);
  return finish_link(bench, link, technology, PPC_CHECKED, log, error);
}
