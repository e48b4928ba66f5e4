// Whose a row of an exam sheet is.
#pragma once

#include "class/course/download.h"
#include "class/course/name_columns.h"
#include "class/model/class.h"

typedef struct {
  ppc_class *class;
  const ppc_sheet *sheet;
  const ppc_download *download;
  ppc_name_columns columns;
  ppc_name_index *names;  // of ppc_person
  GHashTable *listed;     // from a ppc_student to their ppc_person
  ppc_name_index *rows;   // those of a download that no id links to a student
} ppc_row_owners;

// `owners` starts as zeros, but for its first three members.
bool ppc_row_owners_prepare(ppc_row_owners *owners, GError **error);
void ppc_row_owners_clear(ppc_row_owners *owners);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ppc_row_owners, ppc_row_owners_clear)

// A login or an id decides, or else the name. If they point to different students, or the name to
// several, that is an error. If they point to nobody, `person` is NULL.
bool ppc_row_owner(const ppc_row_owners *owners, const ppc_row *row, ppc_person **person,
                   GError **error);

// What the row calls its student, for a message.
char *ppc_row_owner_text(const ppc_row_owners *owners, const ppc_row *row);
