// Reading a YAML file that a person wrote. Each complaint is a usage error with the file and line.
#pragma once

#include <stdint.h>
#include <yaml.h>

#include "base/error.h"

typedef struct {
  char *path;
  yaml_document_t document;
  const yaml_node_t *key;  // the last one visited
} ppc_yaml;

// Messages call the file `shown`.
ppc_yaml *ppc_yaml_read(const char *path, const char *shown, GError **error);
ppc_yaml *ppc_yaml_parse(const char *text, size_t size, const char *shown, GError **error);
void ppc_yaml_free(ppc_yaml *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_yaml, ppc_yaml_free)

bool ppc_yaml_fail(const ppc_yaml *file, const yaml_node_t *node, GError **error,
                   const char *format, ...) G_GNUC_PRINTF(4, 5);

// "" for anything but a scalar.
const char *ppc_yaml_text(const yaml_node_t *node);

bool ppc_yaml_unknown_key(const ppc_yaml *file, const char *key, const char *known, GError **error);

// Replaces what `text` held.
bool ppc_yaml_string(const ppc_yaml *file, const yaml_node_t *node, const char *name, char **text,
                     GError **error);
bool ppc_yaml_flag(const ppc_yaml *file, const yaml_node_t *node, const char *name, bool *flag,
                   GError **error);
bool ppc_yaml_whole(const ppc_yaml *file, const yaml_node_t *node, const char *name, int64_t lowest,
                    int64_t highest, int64_t *whole, GError **error);
bool ppc_yaml_number(const ppc_yaml *file, const yaml_node_t *node, const char *name, double lowest,
                     double highest, double *number, GError **error);

// `key` is in lower case. For an item of a list it is NULL.
typedef bool (*ppc_yaml_visitor)(ppc_yaml *file, const char *key, yaml_node_t *value, void *target,
                                 GError **error);

// A node that is missing or left blank counts as empty.
bool ppc_yaml_each_member(ppc_yaml *file, yaml_node_t *node, const char *name,
                          ppc_yaml_visitor visit, void *target, GError **error);
bool ppc_yaml_each_item(ppc_yaml *file, yaml_node_t *node, const char *name, ppc_yaml_visitor visit,
                        void *target, GError **error);
