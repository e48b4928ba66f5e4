#include "course/name_columns.h"

// Beside a column for GitHub, a plain "username" is the university's.
bool ppc_name_columns_find(const ppc_sheet *sheet, ppc_name_columns *columns, GError **error) {
  return ppc_sheet_column(sheet, PPC_FULL_NAME_COLUMN, &columns->name, error) &&
         ppc_sheet_column(sheet, PPC_LAST_NAME_COLUMN, &columns->last, error) &&
         ppc_sheet_column(sheet, "(first|given)name|имя", &columns->first, error) &&
         ppc_sheet_column(sheet, "middlename|patronymic|отчество", &columns->middle, error) &&
         ppc_sheet_column(sheet, PPC_GROUP_COLUMN, &columns->group, error) &&
         ppc_sheet_column(sheet, PPC_FORGE_COLUMN, &columns->login, error) &&
         (columns->login != PPC_NO_COLUMN ||
          ppc_sheet_column(sheet, PPC_LOGIN_COLUMN, &columns->login, error));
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
