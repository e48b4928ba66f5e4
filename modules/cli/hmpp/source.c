#include "cli/hmpp/source.h"

#include <stdio.h>

#include "base/text.h"

enum { MOST_ERRORS = 20 };

static int errors;

char *hmpp_text_of(CXString string) {
  const char *text = clang_getCString(string);
  char *copy = g_strdup(text ? text : "");
  clang_disposeString(string);
  return copy;
}

static unsigned offset_of(CXSourceLocation location) {
  unsigned offset = 0;
  clang_getFileLocation(location, NULL, NULL, NULL, &offset);
  return offset;
}

// Between tokens there is only white space, and backslashes that join lines.
static bool breaks_line(const char *from, const char *to) {
  bool is_joined = false;
  for (; from < to; from++) {
    if (*from != '\n' && *from != '\r') {
      is_joined |= *from == '\\';
    } else if (from[0] != '\r' || from[1] != '\n') {
      if (!is_joined) return true;
      is_joined = false;
    }
  }
  return false;
}

static void read_tokens(hmpp_source *source) {
  CXToken *tokens = NULL;
  unsigned count = 0;
  clang_tokenize(
      source->unit,
      clang_getRange(clang_getLocationForOffset(source->unit, source->file, 0),
                     clang_getLocationForOffset(source->unit, source->file, source->size)),
      &tokens, &count);
  hmpp_token token = {.starts_line = true};
  for (unsigned i = 0; i < count; i++) {
    CXSourceRange extent = clang_getTokenExtent(source->unit, tokens[i]);
    token.start = offset_of(clang_getRangeStart(extent));
    token.starts_line |= breaks_line(source->text + token.end, source->text + token.start);
    token.end = offset_of(clang_getRangeEnd(extent));
    // A token that starts a joined line has the backslash in it.
    if (source->text[token.start] == '\\')
      token.start += strspn(source->text + token.start, "\\\r\n");
    if (clang_getTokenKind(tokens[i]) == CXToken_Comment) continue;
    g_array_append_val(source->tokens, token);
    token.starts_line = false;
  }
  clang_disposeTokens(source->unit, tokens, count);
}

hmpp_source *hmpp_source_new(CXTranslationUnit unit, CXFile file) {
  hmpp_source *source = g_new0(hmpp_source, 1);
  *source = (hmpp_source){.unit = unit,
                          .file = file,
                          .tokens = g_array_new(FALSE, FALSE, sizeof(hmpp_token)),
                          .macro_ends = g_hash_table_new(NULL, NULL),
                          .edits = g_array_new(FALSE, FALSE, sizeof(hmpp_edit))};
  source->text = clang_getFileContents(unit, file, &source->size);
  read_tokens(source);
  return source;
}

static const hmpp_token *token_at(const hmpp_source *source, guint index) {
  return index < source->tokens->len ? &g_array_index(source->tokens, hmpp_token, index) : NULL;
}

guint hmpp_token_from(const hmpp_source *source, unsigned offset) {
  guint low = 0;
  for (guint high = source->tokens->len; low < high;) {
    guint middle = low + (high - low) / 2;
    if (token_at(source, middle)->start < offset) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

char *hmpp_token_text(const hmpp_source *source, guint index) {
  const hmpp_token *token = token_at(source, index);
  return token ? g_strndup(source->text + token->start, token->end - token->start) : g_strdup("");
}

bool hmpp_token_is(const hmpp_source *source, guint index, const char *text) {
  g_autofree char *spelling = hmpp_token_text(source, index);
  return strcmp(spelling, text) == 0;
}

guint hmpp_next_line(const hmpp_source *source, guint index) {
  do index++;
  while (index < source->tokens->len && !token_at(source, index)->starts_line);
  return index;
}

char *hmpp_span_text(const hmpp_source *source, unsigned start, unsigned end) {
  GString *text = g_string_new(NULL);
  for (guint i = hmpp_token_from(source, start); i < hmpp_token_from(source, end); i++) {
    const hmpp_token *token = token_at(source, i);
    if (text->len > 0 && token[-1].end < token->start) g_string_append_c(text, ' ');
    g_string_append_len(text, source->text + token->start, token->end - token->start);
  }
  return g_string_free(text, FALSE);
}

int hmpp_place_line(hmpp_place place, char **file) {
  CXString name;
  unsigned line = 0;
  clang_getPresumedLocation(
      clang_getLocationForOffset(place.source->unit, place.source->file, place.offset), &name,
      &line, NULL);
  g_autofree char *path = hmpp_text_of(name);
  if (file) *file = g_strdup(g_str_has_prefix(path, "./") ? path + 2 : path);
  return (int)line + place.lines_below;
}

G_GNUC_PRINTF(3, 0)
static void tell(hmpp_place place, const char *severity, const char *format, va_list arguments) {
  g_autofree char *file = NULL;
  int line = hmpp_place_line(place, &file);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  g_autofree char *text = g_strdup_printf("%s:%d: %s: %s\n", file, line, severity, message);
  g_autofree char *clean = ppc_text_clean(text, -1);
  if (errors <= MOST_ERRORS) fputs(clean, stderr);
}

#define TELL(severity)                      \
  va_list arguments;                        \
  va_start(arguments, format);              \
  tell(place, severity, format, arguments); \
  va_end(arguments)

bool hmpp_error(hmpp_place place, const char *format, ...) {
  errors++;
  TELL("error");
  return false;
}

void hmpp_warn(hmpp_place place, const char *format, ...) { TELL("warning"); }

void hmpp_note(hmpp_place place, const char *format, ...) { TELL("note"); }

bool hmpp_has_errors(void) { return errors > 0; }

void hmpp_replace(hmpp_place start, unsigned end, const char *text) {
  g_array_append_vals(start.source->edits, &(hmpp_edit){start.offset, end, text, start}, 1);
}

void hmpp_insert(hmpp_source *source, unsigned offset, const char *text, hmpp_place origin) {
  g_array_append_vals(source->edits, &(hmpp_edit){offset, offset, text, origin}, 1);
}

void hmpp_close(hmpp_source *source, unsigned offset, const char *text) {
  g_array_append_vals(source->edits, &(hmpp_edit){offset, offset, text, {source, offset}, true}, 1);
}
