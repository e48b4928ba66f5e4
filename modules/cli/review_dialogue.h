// `ppc review` at a terminal.
#pragma once

#include "class/reviewing/decision.h"
#include "class/similarity/ranking.h"

// Shows one entry after another and asks for a decision, until the reviewer stops.
bool ppc_review_dialogue(const ppc_class *class, const ppc_ranking *ranking,
                         const GPtrArray *entries, GError **error);

// Records the decision, and says what came of it.
bool ppc_review_save(const ppc_class *class, ppc_entry *entry, const ppc_decision *decision,
                     GError **error);
