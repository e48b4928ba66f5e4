// What Canvas, Moodle and Gradescope export, recast as the sheet that a person would have typed.
#pragma once

#include "class/course/sheet.h"

#define PPC_MOODLE_EMAIL_COLUMN "emailaddress|адресэлектроннойпочты"

// Each of their exports has one of these columns.
#define PPC_DOWNLOAD_COLUMN "sis(user|login)id|sid|" PPC_MOODLE_EMAIL_COLUMN

// A column that holds the marks of an assignment.
typedef struct {
  int column;
  double most;  // 0 if the sheet does not say
} ppc_marks_column;

typedef struct {
  const char *system;  // NULL for a sheet that is no export
  bool has_names_in_any_order;
  GArray *assignments;
} ppc_download;

// Removes the rows that are not students', from any sheet. In an export, it also gives each column
// its plain name: "Exam" for "Exam (12345)", "Canvas ID" for "ID", and none for a computed one.
ppc_download ppc_download_recast(ppc_sheet *sheet);

void ppc_download_clear(ppc_download *download);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ppc_download, ppc_download_clear)
