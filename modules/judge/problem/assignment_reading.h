// What the readers of problem.yml's parts share.
#pragma once

#include "base/yaml.h"
#include "judge/problem/assignment.h"

typedef struct {
  ppc_assignment *assignment;
  const char *directory;  // of its sources; NULL if its files are in the assignment already
} ppc_assignment_reading;

// A list of words, or one text that is split as a shell would.
bool ppc_read_words(ppc_yaml *file, yaml_node_t *node, const char *name, GStrv *words,
                    GError **error);

// A list of names of files, or one. They lead nowhere outside their directory.
bool ppc_read_file_names(ppc_yaml *file, yaml_node_t *node, const char *name, GStrv *names,
                         GError **error);
bool ppc_check_file_name(const ppc_yaml *file, const yaml_node_t *node, const char *name,
                         GError **error);

// "1-4,8", or a list of counts.
bool ppc_read_rank_counts(ppc_yaml *file, yaml_node_t *node, uint64_t *ranks, GError **error);

// A file of the problem, which the assignment keeps. `node` has named it.
GBytes *ppc_fetch_file(const ppc_assignment_reading *reading, const ppc_yaml *file,
                       const yaml_node_t *node, const char *name, GError **error);
