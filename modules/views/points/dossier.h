// All that a reviewer needs to see of one task, as text.
#pragma once

#include "class/similarity/ranking.h"

char *ppc_dossier(const ppc_class *class, const ppc_ranking *ranking, const ppc_entry *entry,
                  GError **error);

// Its part that shows an earlier report which awaits a mark, or "".
char *ppc_earlier_report(const ppc_class *class, const ppc_entry *entry);
