// Which lines of two works match.
#pragma once

#include "class/fingerprint/sources.h"
#include "class/similarity/ranking.h"

// Lines count from 1.
typedef struct {
  bool is_shared;
  guint other_source;  // where it is in the other work; other_line is 0 if that is not at hand
  guint other_line;
} ppc_line_match;

typedef struct {
  GPtrArray *sources;  // empty if only its fingerprints are at hand
  GPtrArray *lines;    // for each source, an array of ppc_line_match
} ppc_side;

typedef struct {
  ppc_side sides[2];
} ppc_passages;

bool ppc_passages_find(const ppc_ranking *ranking, const ppc_pair *pair, ppc_passages *passages,
                       GError **error);
void ppc_passages_clear(ppc_passages *passages);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ppc_passages, ppc_passages_clear)

// "mpi/sort.c:12-40,52-60 seq/sort.c:3-9"
char *ppc_side_text(const ppc_side *side, ppc_aspect aspect);
