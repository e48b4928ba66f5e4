// Reading JSON as people type it, and writing it.
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

// Parses a file's bytes as an object. On failure returns NULL, with a sentence and a line.
json_t *ppc_json_parse_object(GBytes *bytes, char **complaint, int *line);

// A member by its name in any letter case, or NULL. `object` may be anything.
json_t *ppc_json_member(const json_t *object, const char *name);

// A string or a whole number as text, without white space around it. NULL for anything else.
char *ppc_json_text(const json_t *value);

// A member that is a string, interned. NULL if there is none.
const char *ppc_json_name(const json_t *object, const char *name);

// As ppc_write_output.
bool ppc_write_json(const char *path, const json_t *json, GError **error);

// Points are usually whole, and read better without ".0".
json_t *ppc_json_number(double value);
