// Who gets a row in a file for Canvas or Moodle: only those whom it cannot take for someone else.
#pragma once

#include "class/model/class.h"

typedef struct {
  GPtrArray *people;
  bool has_id[PPC_ID_KINDS];  // the columns to write
} ppc_recipients;

void ppc_recipients_clear(ppc_recipients *recipients);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ppc_recipients, ppc_recipients_clear)

// Whoever is left out is named in a notice. If that is everybody, these fail.
bool ppc_canvas_recipients(ppc_class *class, ppc_recipients *recipients, GError **error);
bool ppc_moodle_recipients(ppc_class *class, ppc_recipients *recipients, GError **error);
