#include "class/fingerprint/fortran.h"

#include <glib.h>
#include <stdbool.h>

// In fixed form, a C or a star in the first column starts one. `call` and `c = 1` start otherwise.
static bool is_fixed_comment(const char *line) {
  return *line == '*' ||
         (*line == 'c' && g_ascii_isspace(line[1]) && line[1 + strspn(line + 1, " \t")] != '=');
}

// Returns whether a statement ends with the line.
static bool rewrite_line(char *line, const char *end) {
  char quote = '\0';
  char last = '\0';
  bool is_comment = is_fixed_comment(line);
  for (char *at = line; at < end; at++) {
    is_comment |= !quote && *at == '!';
    if (is_comment) *at = ' ';
    if (quote ? *at == quote : *at == '"' || *at == '\'') {
      quote = (char)(quote ? 0 : *at);
      *at = '"';
    } else if (quote && (*at == '"' || *at == '\\')) {
      *at = ' ';
    }
    if (!g_ascii_isspace(*at)) last = *at;
    if (!quote && (*at == '&' || (*at == '/' && (at[1] == '/' || at[1] == '*')))) *at = ' ';
  }
  return last && last != '&' && *line != '#';
}

char *ppc_fortran_like_c(const char *text) {
  char *plain = g_ascii_strdown(text, -1);
  for (char *line = plain, *end = NULL; (end = strchr(line, '\n')); line = end + 1) {
    if (rewrite_line(line, end)) *end = ';';
  }
  return plain;
}
