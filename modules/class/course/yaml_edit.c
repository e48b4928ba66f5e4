#include "class/course/yaml_edit.h"

#include <unistd.h>

#include "base/files.h"
#include "base/json.h"
#include "base/process.h"
#include "base/text.h"
#include "base/yaml.h"

typedef struct {
  const char *key;
  char *value;
} change;

static void free_change(void *data) {
  g_free(((change *)data)->value);
  g_free(data);
}

GPtrArray *ppc_yaml_changes_new(void) { return g_ptr_array_new_with_free_func(free_change); }

void ppc_yaml_change(GPtrArray *changes, const char *key, char *value) {
  g_ptr_array_add(changes, g_memdup2(&(change){key, value}, sizeof(change)));
}

// JSON's strings are YAML's too, except that YAML takes two more characters for line breaks.
char *ppc_yaml_quoted(const char *text) {
  g_autofree char *clean = ppc_text_clean(text, -1);
  g_autoptr(json_t) string = json_string(clean);
  g_autofree char *json = json_dumps(string, JSON_ENCODE_ANY);
  GString *quoted = g_string_new(json);
  g_string_replace(quoted, "\u2028", "\\n", 0);
  g_string_replace(quoted, "\u2029", "\\n", 0);
  return g_string_free(quoted, FALSE);
}

static bool is_changed(const GPtrArray *changes, const yaml_node_t *key) {
  for (guint i = 0; i < changes->len; i++) {
    if (g_ascii_strcasecmp(((change *)changes->pdata[i])->key, ppc_yaml_text(key)) == 0)
      return true;
  }
  return false;
}

static GPtrArray *top_keys(ppc_yaml *file) {
  GPtrArray *keys = g_ptr_array_new();
  const yaml_node_t *root = yaml_document_get_root_node(&file->document);
  if (!root || root->type != YAML_MAPPING_NODE) return keys;
  for (yaml_node_pair_t *pair = root->data.mapping.pairs.start; pair < root->data.mapping.pairs.top;
       pair++)
    g_ptr_array_add(keys, yaml_document_get_node(&file->document, pair->key));
  return keys;
}

// Counts the keys that stay.
static bool keep_the_rest(const char *path, const GPtrArray *changes, GString *text, guint *count,
                          GError **error) {
  g_autoptr(ppc_yaml) file = ppc_yaml_read(path, path, error);
  g_autofree char *old = NULL;
  if (!file || !g_file_get_contents(path, &old, NULL, error)) return false;
  g_autoptr(GPtrArray) keys = top_keys(file);
  bool is_dropped = false;
  char *rest = old;
  for (guint number = 0, next = 0; rest && *rest; number++) {
    const char *line = strsep(&rest, "\n");
    if (next < keys->len && ((yaml_node_t *)keys->pdata[next])->start_mark.line == number)
      is_dropped = is_changed(changes, keys->pdata[next++]);
    if (!is_dropped || line[0] == '#') g_string_append_printf(text, "%s\n", line);
  }
  for (guint i = 0; i < keys->len; i++) *count += !is_changed(changes, keys->pdata[i]);
  return true;
}

static bool has_keys(const GString *text, guint count) {
  int descriptor = ppc_memory_file(text->str, text->len, NULL);
  if (descriptor < 0) return false;
  g_autofree char *path = ppc_descriptor_path(descriptor);
  g_autoptr(ppc_yaml) file = ppc_yaml_read(path, path, NULL);
  close(descriptor);
  g_autoptr(GPtrArray) keys = file ? top_keys(file) : NULL;
  return keys && keys->len == count;
}

bool ppc_yaml_edit(const char *path, const GPtrArray *changes, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  guint count = 0;
  if (g_file_test(path, G_FILE_TEST_EXISTS) && !keep_the_rest(path, changes, text, &count, error))
    return false;
  for (guint i = 0; i < changes->len; i++) {
    const change *one = changes->pdata[i];
    if (!one->value) continue;
    g_string_append_printf(text, "%s:%s%s\n", one->key, *one->value == '\n' ? "" : " ", one->value);
    count++;
  }
  if (has_keys(text, count)) return ppc_write_atomically(path, text->str, error);
  return ppc_fail(error, PPC_ERROR_USAGE,
                  "%s was left as it is: to be changed, it must be UTF-8 with each key at the "
                  "start of a line",
                  path);
}
