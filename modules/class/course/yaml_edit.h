// Changing some keys at the top of a YAML file that a person may have written.
#pragma once

#include "base/error.h"

GPtrArray *ppc_yaml_changes_new(void);

// Takes `value`, which is YAML. NULL removes the key.
void ppc_yaml_change(GPtrArray *changes, const char *key, char *value);

// Any text, as a value.
char *ppc_yaml_quoted(const char *text);

// Other keys, and comments on lines of their own, stay. The file need not exist, and is replaced
// only if the new one is sound.
bool ppc_yaml_edit(const char *path, const GPtrArray *changes, GError **error);
