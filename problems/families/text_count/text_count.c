#include "text_count.h"

#include <ppc/author.h>

#include "texts.h"

static bool valid(const ppc_input *in) { return in->n >= 0; }

static bool promised(const ppc_input *in, ppc_objection *why) {
  return text_count_has_no_nul(in->text, in->n, "text", why);
}

text_count_draft text_count_add(ppc_cases *cases, int n, const char *name) {
  ppc_draft draft = ppc_cases_add(cases, &(ppc_input){.n = n}, "%s", name);
  return (text_count_draft){draft.in->text, draft.random};
}

PPC_FAMILY(.valid = valid, .valid_when = "n >= 0", .promised = promised, .sharing.idle_ranks = 1,
           .timing = {.baseline = "seq", .baseline_seconds = 0.008});
