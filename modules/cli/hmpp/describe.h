// The C by which the output tells the runtime about a directive and its arguments. The names are
// those of offload/hmpp.h.
#pragma once

#include "cli/hmpp/program.h"

// One argument, as a directive sees it.
typedef struct {
  hmpp_argument *argument;
  hmpp_settings settings;  // the directive's own
  bool is_named;           // Otherwise the directive is not about it.
  bool has_actual;
  bool has_extent;
} hmpp_mention;

// The declaration of the variable `ppc_hmpp_here`. `codelet` may be NULL.
void hmpp_append_site(GString *text, const hmpp_pragma *pragma, const hmpp_codelet *codelet,
                      const GArray *mentions);

// Tells `site` where its argument at `index` is and how large, from variables of the same names.
void hmpp_append_description(GString *text, const char *site, guint index,
                             const hmpp_argument *argument);

// The arguments of ppc_hmpp_resident.
void hmpp_append_resident(GString *text, hmpp_argument *resident);
