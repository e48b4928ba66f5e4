// The columns of a sheet that say who a row is about.
#pragma once

#include "course/sheet.h"

#define PPC_FULL_NAME_COLUMN "(student)?(full)?name|student|фио|студент"
#define PPC_LAST_NAME_COLUMN "(last|sur|family)name|фамилия"
#define PPC_NAME_COLUMN PPC_FULL_NAME_COLUMN "|" PPC_LAST_NAME_COLUMN
#define PPC_GROUP_COLUMN "group(number|no|name)?|section|(номер)?групп[аы]"
#define PPC_FORGE_COLUMN "git(hub|lab)(login|user(name)?|account|handle)?"
#define PPC_LOGIN_COLUMN PPC_FORGE_COLUMN "|login|user(name)?|логин"

typedef struct {
  int name;
  int last;
  int first;
  int middle;
  int group;
  int login;
} ppc_name_columns;

bool ppc_name_columns_find(const ppc_sheet *sheet, ppc_name_columns *columns, GError **error);

// The full name, last name first.
char *ppc_name_columns_name(const ppc_name_columns *columns, const ppc_row *row);
