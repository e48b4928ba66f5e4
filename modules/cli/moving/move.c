#include "cli/moving/move.h"

#include "base/text.h"

void ppc_move_say(GString *lines, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *clean = ppc_text_clean(text, -1);
  g_string_append_printf(lines, "  %s\n", clean);
}
