// The files in the old course's scoreboard/data/.
#pragma once

#include "base/yaml.h"
#include "cli/moving/move.h"

// If there is no such file, `file` stays NULL, and the move says so.
bool ppc_old_data_read(const ppc_move *move, const char *name, ppc_yaml **file, GError **error);

// These take NULL for the file or the node, and give NULL for what is not there.
yaml_node_t *ppc_old_top(ppc_yaml *file, const char *key);
yaml_node_t *ppc_old_item(ppc_yaml *file, const yaml_node_t *list, int index);

// By its key in any letter case. A list of mappings counts as one mapping.
yaml_node_t *ppc_old_member(ppc_yaml *file, const yaml_node_t *node, const char *key);

// Leaves `number` as it is if the member is missing.
bool ppc_old_number(ppc_yaml *file, const yaml_node_t *node, const char *key, double *number,
                    GError **error);
