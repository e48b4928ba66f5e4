// The plug-in around libclang. It only lexes within a parsed file, so the text goes into a raw
// string. Then the parser sees one literal, and no #include or macro of the text is ever obeyed.
#include <clang-c/Index.h>

#include "class/fingerprint/tokens.h"

#define FILE_NAME "text.cpp"

static CXTranslationUnit parse(const GString *source) {
  static CXIndex index;
  static CXTranslationUnit unit;
  // This target has no tool chain for the driver to search.
  static const char *const flags[] = {"-nostdinc", "-w", "-undef", "--target=wasm32"};
  struct CXUnsavedFile file = {FILE_NAME, source->str, source->len};
  if (unit) return clang_reparseTranslationUnit(unit, 1, &file, 0) == 0 ? unit : NULL;
  if (!index) index = clang_createIndex(0, 0);
  unit = clang_parseTranslationUnit(index, FILE_NAME, flags, G_N_ELEMENTS(flags), &file, 1, 0);
  return unit;
}

static guint offset_of(CXSourceLocation place) {
  unsigned offset = 0;
  clang_getFileLocation(place, NULL, NULL, NULL, &offset);
  return offset;
}

bool ppc_libclang_tokens(const char *text, GArray *tokens) {
  guint size = (guint)strlen(text);
  // The text cannot know this, so it cannot end the string.
  g_autofree char *delimiter = g_strdup_printf("%08x%08x", g_random_int(), g_random_int());
  g_autoptr(GString) source = g_string_new(NULL);
  g_string_printf(source, "R\"%s(\n", delimiter);
  guint first = (guint)source->len;
  g_string_append_printf(source, "%s\n)%s\"", text, delimiter);
  CXTranslationUnit unit = parse(source);
  if (!unit) return false;

  CXFile file = clang_getFile(unit, FILE_NAME);
  CXToken *found = NULL;
  unsigned count = 0;
  clang_tokenize(unit,
                 clang_getRange(clang_getLocationForOffset(unit, file, first),
                                clang_getLocationForOffset(unit, file, first + size)),
                 &found, &count);
  for (unsigned i = 0; i < count; i++) {
    CXSourceRange extent = clang_getTokenExtent(unit, found[i]);
    guint start = offset_of(clang_getRangeStart(extent)) - first;
    guint end = MIN(offset_of(clang_getRangeEnd(extent)) - first, size);
    if (start >= end) continue;
    ppc_token token = {(ppc_token_kind)clang_getTokenKind(found[i]), text + start, end - start,
                       start, end};
    g_array_append_val(tokens, token);
  }
  clang_disposeTokens(unit, found, count);
  return true;
}
