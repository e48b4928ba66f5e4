#include "cli/gradescope/upload.h"

#include "base/json.h"
#include "judge/problem/assignment.h"
#include "judge/submission/metadata.h"

// What the pattern matches in the file, outside its comments, or NULL.
static char *find_in_code(const ppc_file *file, const char *pattern) {
  g_autofree char *code = ppc_code_without_comments(file->bytes);
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  return g_regex_match(regex, code, 0, &match) ? g_match_info_fetch(match, 0) : NULL;
}

static bool mentions(const ppc_file *file, const char *pattern) {
  g_autofree char *found = find_in_code(file, pattern);
  return found != NULL;
}

// The names of their directories, as alternatives of a regular expression.
static char *technologies_pattern(void) {
  GString *pattern = g_string_new(NULL);
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    const ppc_technology *technology = ppc_technologies[i];
    g_string_append_printf(pattern, pattern->len ? "|%s" : "%s", technology->name);
    if (technology->alias) g_string_append_printf(pattern, "|%s", technology->alias);
  }
  return g_string_free(pattern, FALSE);
}

// An #include may start at the task's own name, which an upload loses.
static char *name_of(const ppc_tree *task, const ppc_problem *problem) {
  g_autofree char *technologies = technologies_pattern();
  g_autofree char *pattern = g_strdup_printf(
      "# *include *[<\"]\\K(?!oneapi/)\\w[\\w-]{0,200}(?=/(%s|common)/)", technologies);
  for (guint i = 0; i < task->len; i++) {
    if (!ppc_file_is_any_code(task->pdata[i])) continue;
    char *name = find_in_code(task->pdata[i], pattern);
    if (name) return name;
  }
  return g_strdup(problem->id);
}

// The folder, with its slash, that holds settings.json or a technology's directory, or NULL.
static char *find_task(const ppc_tree *upload) {
  g_autofree char *technologies = technologies_pattern();
  g_autofree char *pattern =
      g_strdup_printf("(?xi) ^((?:[^/]+/)*?) (?:settings\\.json$ | (?:%s)/)", technologies);
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
  char *shortest = NULL;
  for (guint i = 0; i < upload->len; i++) {
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, ((const ppc_file *)upload->pdata[i])->path, 0, &match)) continue;
    g_autofree char *folder = g_match_info_fetch(match, 1);
    if (shortest && strlen(shortest) <= strlen(folder)) continue;
    g_free(shortest);
    shortest = g_steal_pointer(&folder);
  }
  return shortest;
}

static bool starts_task(const ppc_file *file) {
  return ppc_file_is_fortran(file)
             ? mentions(file, "(?im)^\\h*program\\b")
             : ppc_file_is_source(file) && mentions(file, "PPC_TASK|\\bmain\\s*\\(");
}

// The technology of an upload that is one whole program, or else NULL.
static const char *home_of_program(const ppc_tree *upload) {
  g_autoptr(GString) all = g_string_new(NULL);
  int starts = 0;
  for (guint i = 0; i < upload->len; i++) {
    const ppc_file *file = upload->pdata[i];
    if (!ppc_file_is_any_code(file)) continue;
    g_autofree char *code = ppc_code_without_comments(file->bytes);
    g_string_append_printf(all, "%s\n", code);
    starts += starts_task(file);
  }
  return starts == 1 ? ppc_technology_of_source(all->str)->name : NULL;
}

// Dragging a folder's files into the browser loses their directories.
static const char *home_of_loose(const ppc_file *file) {
  if (ppc_file_type_of(file) == PPC_HEADER) return "common";
  if (!ppc_file_is_any_source(file)) return "";
  if (mentions(file, "gtest/")) return "tests";
  if (!starts_task(file)) return "common";
  g_autofree char *code = ppc_code_without_comments(file->bytes);
  return ppc_technology_of_source(code)->name;
}

static bool has_sources(const ppc_tree *tree, const ppc_technology *technology) {
  for (guint i = 0; i < tree->len; i++) {
    if (ppc_file_is_any_source(tree->pdata[i]) && ppc_file_belongs_to(tree->pdata[i], technology)) {
      return true;
    }
  }
  return false;
}

// A zip often has one folder around everything.
static size_t shared_folder_length(const ppc_tree *upload) {
  const char *first = ((const ppc_file *)upload->pdata[0])->path;
  size_t length = strcspn(first, "/") + 1;
  for (guint i = 0; i < upload->len; i++) {
    const char *path = ((const ppc_file *)upload->pdata[i])->path;
    if (!strchr(path, '/') || strncmp(path, first, length) != 0) return 0;
  }
  return length;
}

// Loose files keep their places only as one program, so only then can a Makefile find them.
static ppc_tree *gather(const ppc_tree *upload, const ppc_problem *problem) {
  g_autofree char *folder = find_task(upload);
  const char *home = !folder && ppc_assignment_of(problem) ? home_of_program(upload) : NULL;
  size_t wrapping = home ? shared_folder_length(upload) : 0;
  ppc_tree *task = ppc_tree_new();
  for (guint i = 0; i < upload->len; i++) {
    const ppc_file *file = upload->pdata[i];
    if (folder && !g_str_has_prefix(file->path, folder)) continue;
    g_autofree char *name =
        folder ? g_strdup(file->path + strlen(folder)) : g_path_get_basename(file->path);
    bool builds =
        g_regex_match_simple("(?i)^((gnu)?makefile|cmakelists.txt)$", name, G_REGEX_RAW, 0);
    if (g_ascii_strcasecmp(name, "info.json") == 0 || (builds && !folder && !home)) continue;
    if (home && g_ascii_strcasecmp(name, "report.md") != 0) {
      g_autofree char *kept = g_build_filename(home, file->path + wrapping, NULL);
      ppc_tree_add(task, kept, file->bytes);
      continue;
    }
    bool is_loose = !strchr(name, '/') && starts_task(file);
    g_autofree char *path =
        g_build_filename(!folder || is_loose ? home_of_loose(file) : "", name, NULL);
    ppc_tree_add(task, path, file->bytes);
  }
  return task;
}

static void add_json(ppc_tree *task, const char *path, const json_t *json) {
  char *text = json_dumps(json, 0);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  ppc_tree_add(task, path, bytes);
}

// Of the student's own settings, only the choice of technologies counts.
static json_t *choose_technologies(const ppc_tree *task, GPtrArray *findings) {
  const ppc_file *file = ppc_tree_file(task, "settings.json");
  g_autoptr(json_t) settings = file ? ppc_metadata_parse(file, findings) : NULL;
  json_t *stated = ppc_json_member(settings, "tasks");
  if (json_object_size(stated) > 0) return json_incref(stated);
  json_t *found = json_object();
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    const ppc_technology *technology = ppc_technologies[i];
    if (has_sources(task, technology)) {
      json_object_set_new(found, technology->name, json_string("enabled"));
    }
  }
  return found;
}

char *ppc_upload_arrange(const char *upload, const ppc_problem *problem, const char *parent,
                         GPtrArray *findings, GError **error) {
  g_autoptr(GPtrArray) files = ppc_tree_read(upload, findings, error);
  if (!files) return NULL;
  g_autoptr(GPtrArray) task = gather(files, problem);
  g_autoptr(json_t) settings =
      json_pack("{s:s, s:o}", "problem", problem->id, "tasks", choose_technologies(task, findings));
  if (json_object_size(json_object_get(settings, "tasks")) == 0) {
    ppc_findings_add(findings,
                     ppc_finding_new(PPC_KIND_LAYOUT,
                                     "No source file with PPC_TASK or a main was uploaded.\n"
                                     "Upload a zip of the task's directory."));
  }
  if (ppc_findings_error(findings, NULL)) return NULL;
  g_autoptr(json_t) info = json_pack("{s:s, s:s}", "full_name", "Student", "group_number", "-");
  add_json(task, "settings.json", settings);
  add_json(task, "info.json", info);
  g_autofree char *name = name_of(task, problem);
  g_autofree char *directory = g_build_filename(parent, name, NULL);
  return ppc_tree_write(task, directory, error) ? g_steal_pointer(&name) : NULL;
}
