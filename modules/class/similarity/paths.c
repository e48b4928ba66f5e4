#include "class/similarity/paths.h"

#include "base/files.h"
#include "class/course/course.h"
#include "class/fingerprint/sources.h"

static bool has_part(const char *directory, const char *part) {
  g_autofree char *path = g_build_filename(directory, part, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void list_children(const char *path, const GPtrArray *names, GPtrArray *tasks,
                          GPtrArray *others) {
  for (guint i = 0; i < names->len; i++) {
    char *name = names->pdata[i];
    if (name[0] == '.' || g_ascii_strncasecmp(name, "readme", 6) == 0) continue;
    g_autofree char *child = g_build_filename(path, name, NULL);
    if (ppc_is_task_directory(child)) {
      g_ptr_array_add(tasks, g_steal_pointer(&child));
    } else if (g_file_test(child, G_FILE_TEST_IS_DIR) || ppc_file_is_any_code(&(ppc_file){name}) ||
               ppc_is_prose_file(name)) {
      g_ptr_array_add(others, g_steal_pointer(&child));
    }
  }
}

bool ppc_expand_path(const char *path, bool holds_many, GPtrArray *found, GError **error) {
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return ppc_fail(error, PPC_ERROR_USAGE, "%s does not exist", path);
  if (!g_file_test(path, G_FILE_TEST_IS_DIR) || ppc_is_task_directory(path)) {
    g_ptr_array_add(found, g_strdup(path));
    return true;
  }
  if (has_part(path, "tasks") && (holds_many || has_part(path, PPC_COURSE_FILE))) {
    g_autofree char *tasks = g_build_filename(path, "tasks", NULL);
    return ppc_expand_path(tasks, true, found, error);
  }
  g_autoptr(GPtrArray) names = ppc_list_directory(path, error);
  if (!names) return false;
  g_autoptr(GPtrArray) tasks = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(g_free);
  list_children(path, names, tasks, others);
  if (!holds_many && tasks->len == 0) {
    g_ptr_array_add(found, g_strdup(path));
    return true;
  }
  g_ptr_array_extend_and_steal(found, g_steal_pointer(&tasks));
  g_ptr_array_extend_and_steal(found, g_steal_pointer(&others));
  return true;
}
