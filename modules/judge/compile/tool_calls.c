#include "judge/compile/tool_calls.h"

#include "base/files.h"

// Where the script says that the task is.
#define TOP "/task"

#define KEPT_FLAGS                                                                               \
  "^-([DU].|std=|f(permissive|common|(free|fixed)-(form|line-length-\\w+)|default-(real|double|" \
  "integer)-8)$|cpp$)"

// Paths are absolute.
typedef struct {
  bool is_cxx;
  bool links_program;
  char *output;
  GPtrArray *inputs;
  GPtrArray *flags;
} call;

static void free_call(void *data) {
  call *made = data;
  g_free(made->output);
  g_ptr_array_unref(made->inputs);
  g_ptr_array_unref(made->flags);
  g_free(made);
}

static bool is_any(const char *word, const char *const *words) {
  return g_strv_contains(words, word);
}

// The value of an option that may be joined to it or follow it, or NULL for another word.
static const char *value_of(char ***word, const char *option) {
  if (!g_str_has_prefix(**word, option)) return NULL;
  return (**word)[strlen(option)] || !(*word)[1] ? **word + strlen(option) : *++*word;
}

static void add_place(call *made, const char *option, const char *name, const char *directory) {
  g_autofree char *path = g_canonicalize_filename(name, directory);
  if (!ppc_path_is_within(path, TOP)) return;
  g_ptr_array_add(made->flags, g_strdup(option));
  g_ptr_array_add(made->flags, g_strconcat(".", path + strlen(TOP), NULL));
}

static void read_word(call *made, char ***word, const char *directory) {
  const char *value = NULL;
  if (is_any(**word, (const char *[]){"-MF", "-MT", "-MQ", "-x", "-L", "-J", "-Xlinker", NULL})) {
    *word += (*word)[1] != NULL;
  } else if ((value = value_of(word, "-o"))) {
    g_free(made->output);
    made->output = g_canonicalize_filename(value, directory);
  } else if ((value = value_of(word, "-I")) || (value = value_of(word, "-isystem")) ||
             (value = value_of(word, "-iquote"))) {
    add_place(made, "-I", value, directory);
  } else if ((value = value_of(word, "-include"))) {
    add_place(made, "-include", value, directory);
  } else if ((value = value_of(word, "-D"))) {
    g_ptr_array_add(made->flags, g_strconcat("-D", *value ? value : "_", NULL));
  } else if ((value = value_of(word, "-l"))) {
    g_ptr_array_add(made->inputs, g_strdup_printf("lib%s.", value));
  } else if (g_regex_match_simple(KEPT_FLAGS, **word, G_REGEX_RAW, 0)) {
    g_ptr_array_add(made->flags, g_strdup(**word));
  } else if (***word != '-') {
    g_ptr_array_add(made->inputs, g_canonicalize_filename(**word, directory));
  }
}

static call *new_call(GPtrArray *calls) {
  call *made = g_new0(call, 1);
  made->inputs = g_ptr_array_new_with_free_func(g_free);
  made->flags = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(calls, made);
  return made;
}

// Without -o, each source gets an object of its own name.
static void split_by_source(GPtrArray *calls, const call *made, const char *directory) {
  for (guint i = 0; i < made->inputs->len; i++) {
    g_autofree char *name = g_path_get_basename(made->inputs->pdata[i]);
    if (strrchr(name, '.')) *strrchr(name, '.') = '\0';
    g_autofree char *object = g_strconcat(name, ".o", NULL);
    call *one = new_call(calls);
    one->is_cxx = made->is_cxx;
    one->output = g_canonicalize_filename(object, directory);
    g_ptr_array_add(one->inputs, g_strdup(made->inputs->pdata[i]));
    for (guint k = 0; k < made->flags->len; k++)
      g_ptr_array_add(one->flags, g_strdup(made->flags->pdata[k]));
  }
}

// The words are a directory, the kind of tool, and its arguments.
static void read_call(GPtrArray *calls, char **words) {
  if (g_strv_length(words) < 3 || !g_path_is_absolute(words[0])) return;
  const char *const *all = (const char *const *)words;
  if (is_any("-E", all) || is_any("-M", all) || is_any("-MM", all) || is_any("-S", all)) return;
  bool is_archiver = strcmp(words[1], "ar") == 0;
  call *made = new_call(calls);
  made->is_cxx = strcmp(words[1], "c++") == 0;
  for (char **word = words + 2 + is_archiver; *word; word++) read_word(made, &word, words[0]);
  if (is_archiver && made->inputs->len > 0) made->output = g_ptr_array_steal_index(made->inputs, 0);
  made->links_program =
      !is_archiver && !is_any("-c", all) && !is_any("-shared", all) && !is_any("-r", all);
  if (!made->output && made->links_program)
    made->output = g_canonicalize_filename("a.out", words[0]);
  if (!made->output) split_by_source(calls, made, words[0]);
}

// Each word ends in a NUL, and an empty one ends the call.
static GPtrArray *read_calls(GBytes *bytes) {
  enum { MOST_CALLS = 2000 };
  GPtrArray *calls = g_ptr_array_new_with_free_func(free_call);
  g_autoptr(GPtrArray) words = g_ptr_array_new();
  gsize size = 0;
  const char *at = g_bytes_get_data(bytes, &size);
  for (const char *end = NULL;
       size > 0 && calls->len < MOST_CALLS && (end = memchr(at, '\0', size));
       size -= end + 1 - at, at = end + 1) {
    g_ptr_array_add(words, *at ? (void *)at : NULL);
    if (*at) continue;
    read_call(calls, (char **)words->pdata);
    g_ptr_array_set_size(words, 0);
  }
  return calls;
}

typedef struct {
  const GPtrArray *calls;
  const ppc_tree *tree;
  GHashTable *followed;
  GPtrArray *files;   // the sources that were reached,
  GPtrArray *makers;  // and the call that has compiled each
} search;

// A library is known only by the start of its name.
static bool makes(const call *made, const char *input) {
  if (!made->output) return false;
  return *input == '/' ? strcmp(made->output, input) == 0
                       : g_str_has_prefix(strrchr(made->output, '/') + 1, input);
}

static void follow(const search *state, const call *made) {
  if (!g_hash_table_add(state->followed, (void *)made)) return;
  for (guint i = 0; i < made->inputs->len; i++) {
    const char *input = made->inputs->pdata[i];
    const ppc_file *file = g_str_has_prefix(input, TOP "/")
                               ? ppc_tree_file(state->tree, input + strlen(TOP "/"))
                               : NULL;
    if (file && ppc_file_is_any_source(file)) {
      if (g_ptr_array_find(state->files, file, NULL)) continue;
      g_ptr_array_add(state->files, (void *)file);
      g_ptr_array_add(state->makers, (void *)made);
      continue;
    }
    for (guint k = state->calls->len; k-- > 0;) {
      if (makes(state->calls->pdata[k], input)) follow(state, state->calls->pdata[k]);
    }
  }
}

// Returns whether one of them is the technology's. `sources` may be NULL.
static bool find_sources(const GPtrArray *calls, const call *link, const ppc_tree *tree,
                         const ppc_technology *technology, GArray *sources) {
  g_autoptr(GHashTable) followed = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  g_autoptr(GPtrArray) makers = g_ptr_array_new();
  follow(&(search){calls, tree, followed, files, makers}, link);
  bool has_own = false;
  for (guint i = 0; i < files->len; i++) {
    const ppc_file *file = files->pdata[i];
    const call *maker = makers->pdata[i];
    has_own |= ppc_file_belongs_to(file, technology);
    if (!sources) continue;
    ppc_ingredient source = {
        g_strdup(file->path),
        maker->is_cxx && ppc_file_is_source(file) ? PPC_CXX_SOURCE : ppc_file_type_of(file),
        g_new0(char *, maker->flags->len + 1)};
    for (guint k = 0; k < maker->flags->len; k++)
      source.flags[k] = g_strdup(maker->flags->pdata[k]);
    g_array_append_val(sources, source);
  }
  return has_own;
}

ppc_finding *ppc_follow_tool_calls(GBytes *noted, const ppc_technology *technology,
                                   const char *preferred, const ppc_tree *tree, GArray *sources) {
  enum { MOST_PROGRAMS = 32 };
  g_autoptr(GPtrArray) calls = read_calls(noted);
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  const call *chosen = NULL;
  bool is_named = false;
  for (guint i = calls->len, tried = 0; i-- > 0 && !is_named && tried < MOST_PROGRAMS;) {
    const call *link = calls->pdata[i];
    if (!link->links_program || strstr(link->output, "/CMakeFiles/")) continue;
    tried++;
    char *name = strrchr(link->output, '/') + 1;
    if (ppc_names_contain(names, name) || !find_sources(calls, link, tree, technology, NULL))
      continue;
    g_ptr_array_add(names, name);
    chosen = link;
    is_named = strcmp(name, preferred) == 0;
  }
  if (!chosen) {
    return ppc_finding_new(
        PPC_KIND_BUILD,
        "The build links no program from the sources in %s/.\nIts first target must do that, and "
        "call the compiler by a name such as cc, gcc or mpicc, without a path.",
        technology->name);
  }
  if (names->len == 1 || is_named) {
    find_sources(calls, chosen, tree, technology, sources);
    return NULL;
  }
  g_ptr_array_add(names, NULL);
  g_autofree char *list = g_strjoinv(", ", (char **)names->pdata);
  return ppc_finding_new(PPC_KIND_BUILD,
                         "The build makes several programs: %s.\nName the one to judge %s.", list,
                         preferred);
}
