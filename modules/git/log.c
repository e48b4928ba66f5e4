#include "git/log.h"

#include "git/change.h"
#include "git/git.h"

static void clear_edit(void *data) {
  ppc_edit *edit = data;
  g_free(edit->task);
  g_free(edit->path);
  g_free(edit->id);
}

// "MODES... IDS... STATUS", of which the last id is the new one.
static char *new_id(const char *record) {
  const char *end = strrchr(record, ' ');
  const char *start = end ? memrchr(record, ' ', (size_t)(end - record)) : NULL;
  if (!start || start + 1 + strspn(start + 1, "0") == end) return NULL;
  return g_strndup(start + 1, (gsize)(end - start - 1));
}

// Each commit gives its date, and then for each file a record that starts with a colon, and a path.
static void parse(const GPtrArray *parts, GArray *edits) {
  ppc_edit edit = {0};
  for (guint i = 0; i < parts->len; i++) {
    const char *part = g_strchug(parts->pdata[i]);
    if (g_ascii_isdigit(*part)) {
      edit.commit++;
      edit.moment = MAX(g_ascii_strtoll(part, NULL, 10), 1);
    }
    if (*part != ':' || ++i == parts->len) continue;
    const char *path = parts->pdata[i];
    edit.task = ppc_task_of_path(path);
    if (!edit.task) continue;
    edit.path = g_strdup(path + strlen("tasks/") + strlen(edit.task) + 1);
    edit.id = new_id(part);
    g_array_append_val(edits, edit);
  }
}

GArray *ppc_log_edits(const char *root, GError **error) {
  g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(ppc_edit));
  g_array_set_clear_func(edits, clear_edit);
  g_autofree char *marker = g_build_filename(root, ".git", NULL);
  bool must_answer = g_file_test(marker, G_FILE_TEST_EXISTS);
  g_autofree char *shallow =
      ppc_git(root, must_answer ? error : NULL, "rev-parse", "--is-shallow-repository", NULL);
  if (!shallow && must_answer) return NULL;
  if (g_strcmp0(shallow, "true") == 0) {
    ppc_fail(
        error, PPC_ERROR_USAGE,
        "this is a shallow clone, which cannot tell when tasks came; run `git fetch --unshallow`");
    return NULL;
  }
  g_autofree char *head = ppc_git_commit(root, "HEAD");
  if (!head) return g_steal_pointer(&edits);
  const char *const words[] = {"log",
                               "--reverse",
                               "--topo-order",
                               "-c",
                               "--root",
                               "--raw",
                               "-z",
                               "--no-abbrev",
                               "--no-renames",
                               "--relative",
                               "--no-show-signature",
                               "--no-color",
                               "--format=%at",
                               head,
                               NULL};
  g_auto(ppc_ran) ran = {0};
  if (!ppc_git_run(root, words, NULL, &ran, error)) return NULL;
  g_autoptr(GPtrArray) parts = ppc_git_split(&ran);
  parse(parts, edits);
  return g_steal_pointer(&edits);
}
