// The preprocessor marks where it enters and leaves each file. A file is the task's or the system's
// by the path that it was opened with, since `#line` and `#pragma GCC system_header` can change
// whatever else the marks say.
#include "judge/compile/own_code.h"

#include <fnmatch.h>
#include <stdio.h>

#include "base/lexer.h"

typedef struct {
  bool is_own;
  const ppc_file *file;
  bool follows_line_directives;  // It is a translator's output, and they name its origin.
} open_file;

typedef struct {
  ppc_own_code *own;
  const ppc_tree *tree;
  ppc_lexer lexer;
  GArray *open_files;
  GHashTable *searched;  // for forged markers
  guint expandable_macro_tokens;
} reading;

// With its continued lines joined, and every other line under its own number.
static GString *as_written(const ppc_file *file, ppc_lexer *lexer) {
  gsize size = 0;
  const char *at = g_bytes_get_data(file->bytes, &size);
  const char *end = at + size;
  if (size >= 3 && memcmp(at, "\xEF\xBB\xBF", 3) == 0) at += 3;
  GString *text = g_string_sized_new(size);
  for (int breaks = 0; at < end; at++) {
    if (*at != '\n' && *at != '\r') {
      g_string_append_c(text, *at);
      continue;
    }
    if (*at == '\r' && at + 1 < end && at[1] == '\n') at++;
    gsize last = text->len;
    while (last > 0 && strchr(" \t\f\v", text->str[last - 1])) last--;
    breaks++;
    if (last > 0 && text->str[last - 1] == '\\') {
      g_string_truncate(text, last - 1);
    } else {
      for (; breaks > 0; breaks--) g_string_append_c(text, '\n');
    }
  }
  *lexer = (ppc_lexer){text->str, text->str + text->len, 1};
  return text;
}

// Goes on to the next directive, and gives the word after its `#`.
static bool next_directive(ppc_lexer *lexer, ppc_lexeme *name) {
  while (ppc_lexer_next(lexer, name)) {
    if (name->starts_line && ppc_lexeme_is(name, "#") && ppc_lexer_next_in_line(lexer, name))
      return true;
  }
  return false;
}

static int line_of_forged_marker(const ppc_file *file) {
  ppc_lexer lexer;
  g_autoptr(GString) text = as_written(file, &lexer);
  for (ppc_lexeme name, word; next_directive(&lexer, &name);) {
    if (!g_ascii_isdigit(*name.start)) continue;
    while (ppc_lexer_next_in_line(&lexer, &word)) {
      if (ppc_lexeme_is(&word, "1") || ppc_lexeme_is(&word, "2")) return name.line;
    }
  }
  return 0;
}

int ppc_token_line(const ppc_token *token) {
  if (!token->file) return 0;
  ppc_lexer lexer;
  g_autoptr(GString) text = as_written(token->file, &lexer);
  int renumbered_at = 0;
  for (ppc_lexeme name; !renumbered_at && next_directive(&lexer, &name);) {
    if (ppc_lexeme_is(&name, "line") || g_ascii_isdigit(*name.start)) renumbered_at = name.line;
  }
  if (!renumbered_at) return token->line;
  for (ppc_lexeme word; ppc_lexer_next(&lexer, &word);) {
    if (ppc_lexeme_is(&word, token->text)) return word.line;
  }
  return MIN(token->line, renumbered_at);
}

// The task's directory is ../../task/NAME, and ppc's headers are in ../../include. A path from the
// root leads into the task only through /proc, or with the name of the workspace.
static bool is_own_path(const char *name) {
  if (g_path_is_absolute(name)) {
    return strstr(name, "/cwd/") || strstr(name, "/fd/") || fnmatch("*/ppc-*/task/*", name, 0) == 0;
  }
  g_autofree char *path = g_canonicalize_filename(name, "/task/name");
  return !g_str_has_prefix(path, "/include/");
}

static const ppc_file *file_named(reading *state, const char *name) {
  g_autofree char *path = g_canonicalize_filename(name, "/");
  const ppc_file *file = NULL;
  for (const char *rest = path; rest && !file; rest = strchr(rest + 1, '/'))
    file = ppc_tree_file(state->tree, rest + 1);
  if (file && !state->own->forged_marker.text && g_hash_table_add(state->searched, (void *)file)) {
    int line = line_of_forged_marker(file);
    if (line) state->own->forged_marker = (ppc_token){"#", file, line};
  }
  return file;
}

static open_file *innermost(const reading *state) {
  return &g_array_index(state->open_files, open_file, state->open_files->len - 1);
}

// The rest of `# 12 "seq/a.c" 1 3`. Flag 1 enters a file, and flag 2 returns to one.
static void read_marker(reading *state, const ppc_lexeme *number) {
  ppc_lexeme quoted;
  if (!ppc_lexer_next_in_line(&state->lexer, &quoted) || quoted.length < 2) return;
  g_autofree char *escaped = g_strndup(quoted.start + 1, quoted.length - 2);
  g_autofree char *name = g_strcompress(escaped);
  bool enters = false;
  for (ppc_lexeme flag; ppc_lexer_next_in_line(&state->lexer, &flag);) {
    enters |= ppc_lexeme_is(&flag, "1");
    if (ppc_lexeme_is(&flag, "2") && state->open_files->len > 1)
      g_array_set_size(state->open_files, state->open_files->len - 1);
  }
  if (enters || state->open_files->len == 0) {
    open_file entered = {.is_own = !enters || is_own_path(name)};
    if (entered.is_own) entered.file = file_named(state, name);
    entered.follows_line_directives = !enters && !entered.file;
    g_array_append_val(state->open_files, entered);
    if (!entered.is_own) state->expandable_macro_tokens = state->own->macros->len;
  } else if (innermost(state)->follows_line_directives) {
    innermost(state)->file = file_named(state, name);
  }
  state->lexer.line = (int)MIN(g_ascii_strtoll(number->start, NULL, 10), G_MAXINT / 2) - 1;
}

static void add(const reading *state, GArray *tokens, const ppc_lexeme *word) {
  ppc_token token = {
      g_string_chunk_insert_len(state->own->texts, word->start, (gssize)word->length),
      innermost(state)->file, word->line};
  g_array_append_val(tokens, token);
}

static void read_directive(reading *state) {
  ppc_lexeme word;
  if (!ppc_lexer_next_in_line(&state->lexer, &word)) return;
  if (g_ascii_isdigit(*word.start)) {
    read_marker(state, &word);
    return;
  }
  if (state->open_files->len == 0) return;
  GArray *tokens = state->own->pragmas;
  if (ppc_lexeme_is(&word, "ident")) {
    add(state, tokens, &word);
  } else if (!ppc_lexeme_is(&word, "pragma")) {
    tokens = state->own->macros;
    ppc_lexer_next_in_line(&state->lexer, &word);  // the macro's name
  }
  while (ppc_lexer_next_in_line(&state->lexer, &word)) add(state, tokens, &word);
  add(state, tokens, &(ppc_lexeme){"\n", 1, word.line});
}

// Nearly all of the text is the system's, so it is not even split.
static void skip_to_marker(ppc_lexer *lexer) {
  const char *marker = memmem(lexer->at, (size_t)(lexer->end - lexer->at), "\n# ", strlen("\n# "));
  lexer->at = marker ? marker : lexer->end;
}

ppc_own_code *ppc_own_code_read(GBytes *preprocessed, const ppc_tree *tree) {
  ppc_own_code *own = g_new0(ppc_own_code, 1);
  own->code = g_array_new(FALSE, FALSE, sizeof(ppc_token));
  own->pragmas = g_array_new(FALSE, FALSE, sizeof(ppc_token));
  own->macros = g_array_new(FALSE, FALSE, sizeof(ppc_token));
  own->texts = g_string_chunk_new(BUFSIZ);
  gsize size = 0;
  const char *text = g_bytes_get_data(preprocessed, &size);
  g_autoptr(GArray) open_files = g_array_new(FALSE, FALSE, sizeof(open_file));
  g_autoptr(GHashTable) searched = g_hash_table_new(NULL, NULL);
  reading state = {own, tree, {text, text + size}, open_files, searched};
  for (ppc_lexeme word; ppc_lexer_next(&state.lexer, &word);) {
    if (word.starts_line && ppc_lexeme_is(&word, "#")) {
      read_directive(&state);
    } else if (open_files->len > 0) {
      add(&state, own->code, &word);
    }
    if (open_files->len > 0 && !innermost(&state)->is_own) skip_to_marker(&state.lexer);
  }
  g_array_set_size(own->macros, state.expandable_macro_tokens);
  return own;
}

void ppc_own_code_free(ppc_own_code *own) {
  if (!own) return;
  g_array_unref(own->code);
  g_array_unref(own->pragmas);
  g_array_unref(own->macros);
  g_string_chunk_free(own->texts);
  g_free(own);
}
