#include <stdio.h>

#include "base/config.h"
#include "base/files.h"
#include "base/git/git.h"
#include "base/json.h"
#include "class/course/course.h"
#include "class/course/variant.h"
#include "cli/command.h"
#include "cli/package.h"

typedef struct {
  char *source;
  char *salt;
  char **maintainers;
} options;

static void clear_options(options *given) {
  g_free(given->source);
  g_free(given->salt);
  g_strfreev(given->maintainers);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(options, clear_options)

// Templates spell a leading dot as "dot-", so that they do not act on ppc's own tree.
static bool copy_templates(const char *from, const char *to, GError **error) {
  g_autoptr(GPtrArray) names = ppc_list_directory(from, NULL);
  if (!names) return ppc_copy_tree(from, to, error);
  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];
    g_autofree char *source = g_build_filename(from, name, NULL);
    bool is_hidden = g_str_has_prefix(name, "dot-");
    g_autofree char *target =
        g_strconcat(to, is_hidden ? "/." : "/", name + (is_hidden ? strlen("dot-") : 0), NULL);
    if (!copy_templates(source, target, error)) return false;
  }
  return true;
}

// JSON is YAML too, and quotes whatever needs it.
static void set_key(GString *text, const char *key, const char *old, json_t *taken) {
  g_autoptr(json_t) value = taken;
  g_autofree char *quoted = json_dumps(value, JSON_ENCODE_ANY);
  g_autofree char *before = g_strdup_printf("\n%s: %s", key, old);
  g_autofree char *after = g_strdup_printf("\n%s: %s", key, quoted);
  g_string_replace(text, before, after, 1);
}

static bool write_course_file(const char *root, const options *given, GError **error) {
  g_autofree char *built_in = ppc_installed_path("share/ppc/course.yml");
  g_autofree char *contents = NULL;
  if (!g_file_get_contents(built_in, &contents, NULL, error)) return false;
  g_autoptr(GString) text = g_string_new(contents);
  json_t *logins = json_array();
  for (char **login = given->maintainers; login && *login; login++) {
    json_array_append_new(logins, json_string(*login));
  }
  set_key(text, "ppc_version", "\"\"", json_string(PPC_VERSION));
  set_key(text, "ppc_source", "\"\"", json_string(given->source));
  set_key(text, "salt", "ppc", json_string(given->salt));
  set_key(text, "  maintainers", "[]", logins);
  g_autofree char *path = g_build_filename(root, PPC_COURSE_FILE, NULL);
  return ppc_write_output(path, text->str, error);
}

static bool write_owners(const char *root, const options *given, GError **error) {
  g_autoptr(GString) text = g_string_new(
      "# Who must approve a pull request, once the branch's protection asks for code owners.\n");
  g_string_append(text, given->maintainers ? "*" : "# * @instructors-login");
  for (char **login = given->maintainers; login && *login; login++) {
    g_string_append_printf(text, " @%s", *login);
  }
  g_autofree char *path = g_build_filename(root, ".github", "CODEOWNERS", NULL);
  return ppc_write_output(path, g_string_append_c(text, '\n')->str, error);
}

static bool is_package_file(const char *source) {
  return g_str_has_suffix(source, ".deb") && !strstr(source, "://");
}

// Students cannot reach the instructor's disk, so a package travels in the repository.
static bool take_package(const char *root, options *given, GError **error) {
  if (!given->source) {
    given->source = g_strdup("course/ppc_" PPC_VERSION "_{arch}.deb");
    g_autofree char *directory = g_build_filename(root, "course", NULL);
    return ppc_package_for_students(directory, error);
  }
  if (!is_package_file(given->source)) return true;
  g_autofree char *original = given->source;
  g_autofree char *name = g_path_get_basename(original);
  given->source = g_build_filename("course", name, NULL);
  g_autofree char *target = g_build_filename(root, given->source, NULL);
  return ppc_copy_tree(original, target, error);
}

static bool check_options(const char *root, options *given, GError **error) {
  if (!given->salt) given->salt = g_path_get_basename(root);
  for (char **login = given->maintainers; login && *login; login++) {
    g_autofree char *typed = *login;
    *login = ppc_login_normalise(typed);
    if (g_regex_match_simple("^[a-z0-9_.-]+\\z", *login, G_REGEX_RAW, 0)) continue;
    return ppc_fail(error, PPC_ERROR_USAGE, "--maintainer takes one login; not \"%s\"", typed);
  }
  const char *source = given->source ? given->source : "";
  if (!g_utf8_validate(given->salt, -1, NULL) || !g_utf8_validate(source, -1, NULL)) {
    return ppc_fail(error, PPC_ERROR_USAGE, "--salt and --source must be UTF-8 text");
  }
  return !is_package_file(source) || g_file_test(source, G_FILE_TEST_IS_REGULAR) ||
         ppc_fail(error, PPC_ERROR_USAGE, "--source: there is no file %s", source);
}

// A fresh clone of an empty repository will do.
static bool check_is_free(const char *root, GError **error) {
  g_autoptr(GPtrArray) names = ppc_list_directory(root, NULL);
  if (names ? names->len == ppc_names_contain(names, ".git")
            : !g_file_test(root, G_FILE_TEST_EXISTS)) {
    return true;
  }
  return ppc_fail(error, PPC_ERROR_USAGE, "%s is not empty, and was left as it is", root);
}

static bool make_repository(const char *root, GError **error) {
  g_autofree char *git = g_build_filename(root, ".git", NULL);
  if (g_file_test(git, G_FILE_TEST_EXISTS)) return true;
  g_autofree char *said = ppc_git(root, error, "init", "--initial-branch=main", NULL);
  return said != NULL;
}

static int run(const ppc_subcommand *command, char **argv, GError **error) {
  g_auto(options) given = {0};
  const GOptionEntry entries[] = {
      {"maintainer", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.maintainers,
       "An instructor's login; repeat it for others", "LOGIN"},
      {"source", 0, 0, G_OPTION_ARG_FILENAME, &given.source,
       "Where students get ppc, if not from this one: a .deb file, its URL, or a git URL",
       "SOURCE"},
      {"salt", 0, 0, G_OPTION_ARG_FILENAME, &given.salt,
       "Shuffles the variants; by default the directory's name", "TEXT"},
      {0}};
  g_autoptr(GOptionContext) context = ppc_command_options(command, entries);
  g_auto(GStrv) arguments = ppc_command_parse(command, context, argv, 1, 1, error);
  if (!arguments) return PPC_EXIT_FAILED;
  g_autofree char *root = g_canonicalize_filename(arguments[0], NULL);
  g_autofree char *templates = ppc_installed_path("share/ppc/templates/course");
  if (!check_options(root, &given, error) || !check_is_free(root, error) ||
      !take_package(root, &given, error) || !write_owners(root, &given, error) ||
      !write_course_file(root, &given, error) || !copy_templates(templates, root, error) ||
      !make_repository(root, error)) {
    return PPC_EXIT_FAILED;
  }
  printf("Made a course in %s. Next:\n  read and edit " PPC_COURSE_FILE "\n", arguments[0]);
  if (!*given.source) puts("  set ppc_source there, so that CI and students can install ppc");
  if (!given.maintainers) puts("  put your login in gate.maintainers and in .github/CODEOWNERS");
  puts("  git add -A, commit, and push it to where students will fork it");
  return PPC_EXIT_PASSED;
}

const ppc_subcommand ppc_init_command = {"init", "DIR", "Make a course's repository", run};
