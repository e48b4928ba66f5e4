// The columns of a sheet that say who a row is about.
#pragma once

#include "class/course/identity.h"
#include "class/course/sheet.h"

#define PPC_FULL_NAME_COLUMN "(student)?(full)?name|student|фио|студент"
#define PPC_LAST_NAME_COLUMN "(last|family)name|surname|фамилия"
#define PPC_NAME_COLUMN PPC_FULL_NAME_COLUMN "|" PPC_LAST_NAME_COLUMN

#define PPC_ONE_GROUP_COLUMN "group(number|no|name)?|группа|номер(группы|группа)"
#define PPC_GROUPS_COLUMN "groups|группы"
#define PPC_SECTION_COLUMN "section(s|name)?"
#define PPC_GROUP_COLUMN PPC_ONE_GROUP_COLUMN "|" PPC_GROUPS_COLUMN "|" PPC_SECTION_COLUMN

#define PPC_FORGE_COLUMN "(github|gitlab)(login|user(name)?|account|handle)?"
#define PPC_PLAIN_LOGIN_COLUMN "login|user(name)?|логин"
#define PPC_LOGIN_COLUMN PPC_FORGE_COLUMN "|" PPC_PLAIN_LOGIN_COLUMN

#define PPC_CANVAS_ID_COLUMN "canvas(user)?id"
#define PPC_SIS_ID_COLUMN "sis(user)?id|id(number)|student(id)|индивидуальныйномер"
#define PPC_SIS_LOGIN_COLUMN "sis(login)(id)?|moodle(user(name)?)?"
#define PPC_EMAIL_COLUMN "email(address)?|почта|адресэлектроннойпочты"
#define PPC_ID_COLUMN \
  PPC_CANVAS_ID_COLUMN "|" PPC_SIS_ID_COLUMN "|sid|" PPC_SIS_LOGIN_COLUMN "|" PPC_EMAIL_COLUMN

typedef struct {
  int name;
  int last;
  int first;
  int middle;
  int group;
  int login;
  int ids[PPC_ID_KINDS];
} ppc_name_columns;

bool ppc_name_columns_find(const ppc_sheet *sheet, ppc_name_columns *columns, GError **error);

// The full name, last name first.
char *ppc_name_columns_name(const ppc_name_columns *columns, const ppc_row *row);
