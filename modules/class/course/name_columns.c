#include "class/course/name_columns.h"

// Beside a column for GitHub, a plain "username" is the university's. A plain "id" may be anything,
// such as the row's number.
bool ppc_name_columns_find(const ppc_sheet *sheet, ppc_name_columns *columns, GError **error) {
  const struct {
    int *column;
    const char *patterns[4];
  } sought[] = {{&columns->name, {PPC_FULL_NAME_COLUMN}},
                {&columns->last, {PPC_LAST_NAME_COLUMN}},
                {&columns->first, {"(first|given)name|имя"}},
                {&columns->middle, {"(middle)name|patronymic|отчество"}},
                {&columns->group, {PPC_ONE_GROUP_COLUMN, PPC_GROUPS_COLUMN, PPC_SECTION_COLUMN}},
                {&columns->login, {PPC_FORGE_COLUMN, PPC_PLAIN_LOGIN_COLUMN}},
                {&columns->ids[PPC_CANVAS_ID], {PPC_CANVAS_ID_COLUMN}},
                {&columns->ids[PPC_SIS_ID], {PPC_SIS_ID_COLUMN, "sid"}},
                {&columns->ids[PPC_SIS_LOGIN], {PPC_SIS_LOGIN_COLUMN}},
                {&columns->ids[PPC_EMAIL], {PPC_EMAIL_COLUMN}}};
  for (size_t i = 0; i < G_N_ELEMENTS(sought); i++) {
    if (!ppc_sheet_best_column(sheet, sought[i].patterns, sought[i].column, error)) return false;
  }
  return true;
}

char *ppc_name_columns_name(const ppc_name_columns *columns, const ppc_row *row) {
  // Beside a last name alone, "name" is the first name.
  if (columns->name >= 0 && (columns->last < 0 || columns->first >= 0)) {
    return g_strdup(ppc_row_cell(row, columns->name));
  }
  const int parts[] = {columns->last, MAX(columns->first, columns->name), columns->middle};
  GString *name = g_string_new(NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
    const char *part = ppc_row_cell(row, parts[i]);
    if (*part) g_string_append_printf(name, name->len ? " %s" : "%s", part);
  }
  return g_string_free(name, FALSE);
}
