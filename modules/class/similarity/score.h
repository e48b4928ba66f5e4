// How alike two works are.
#pragma once

#include "class/similarity/index.h"

typedef struct {
  double share;         // of their prints, by weight, that both have
  double lesser_share;  // the same, of the one that has more besides
  double weight;        // of the smaller work
  bool is_verbatim;     // One holds a model of the course's own, word for word.
} ppc_overlap;

// `weights_of_a` has, for each print, its weight in `a` or else 0.
void ppc_overlap_measure(const ppc_member *a, const float *weights_of_a, const ppc_member *b,
                         ppc_overlap overlaps[PPC_ASPECT_COUNT]);

// From this score on, a person should look.
#define PPC_CLOSE 0.5

typedef struct {
  double value;  // from 0 to 1
  bool is_too_short;
  bool is_absent;  // from one of the two
} ppc_score;

// `usual` is the share that unrelated answers to the problem have.
ppc_score ppc_score_of(ppc_overlap overlap, double usual);

static inline bool ppc_score_is_close(ppc_score score) { return score.value >= PPC_CLOSE; }

// "close", "too short to tell" or "not close".
const char *ppc_score_verdict(ppc_score score);
