#include "base/lexer.h"

#include <glib.h>

enum { LONGEST_RAW_DELIMITER = 16 };

bool ppc_lexeme_is(const ppc_lexeme *lexeme, const char *text) {
  return lexeme->length == strlen(text) && memcmp(lexeme->start, text, lexeme->length) == 0;
}

static bool comes_next(const ppc_lexer *lexer, const char *text) {
  size_t length = strlen(text);
  return (size_t)(lexer->end - lexer->at) >= length && memcmp(lexer->at, text, length) == 0;
}

static void skip_past(ppc_lexer *lexer, const char *text) {
  const char *found = memmem(lexer->at, (size_t)(lexer->end - lexer->at), text, strlen(text));
  for (const char *end = found ? found + strlen(text) : lexer->end; lexer->at < end; lexer->at++)
    lexer->line += *lexer->at == '\n';
}

// Up to the next token or line break.
static void skip_blanks(ppc_lexer *lexer) {
  while (lexer->at < lexer->end && *lexer->at != '\n') {
    if (comes_next(lexer, "/*")) {
      lexer->at += strlen("/*");
      skip_past(lexer, "*/");
    } else if (comes_next(lexer, "//")) {
      while (lexer->at < lexer->end && *lexer->at != '\n') lexer->at++;
    } else if ((guchar)*lexer->at <= ' ') {
      lexer->at++;
    } else {
      return;
    }
  }
}

static bool is_in_words(char letter) {
  return g_ascii_isalnum(letter) || letter == '_' || letter == '$' || (guchar)letter >= 0x80;
}

static void skip_word(ppc_lexer *lexer) {
  bool is_number = g_ascii_isdigit(*lexer->at);
  for (; lexer->at < lexer->end; lexer->at++) {
    bool separates_digits = is_number && *lexer->at == '\'' && lexer->at + 1 < lexer->end &&
                            g_ascii_isalnum(lexer->at[1]);
    if (!is_in_words(*lexer->at) && !separates_digits) return;
  }
}

// One that is never closed ends with its line.
static void skip_literal(ppc_lexer *lexer) {
  char quote = *lexer->at++;
  while (lexer->at < lexer->end && *lexer->at != '\n') {
    char letter = *lexer->at++;
    if (letter == quote) return;
    if (letter == '\\' && lexer->at < lexer->end && *lexer->at != '\n') lexer->at++;
  }
}

static void skip_raw_string(ppc_lexer *lexer, const ppc_lexeme *prefix) {
  static const char *const prefixes[] = {"R", "LR", "uR", "UR", "u8R"};
  bool is_raw = false;
  for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++) is_raw |= ppc_lexeme_is(prefix, prefixes[i]);
  const char *open = memchr(lexer->at, '(', MIN(lexer->end - lexer->at, LONGEST_RAW_DELIMITER + 2));
  if (!is_raw || !open) return;
  g_autofree char *close = g_strdup_printf(")%.*s\"", (int)(open - lexer->at - 1), lexer->at + 1);
  lexer->at = open;
  skip_past(lexer, close);
}

static const char *skip_digraph(ppc_lexer *lexer) {
  static const char *const digraphs[][2] = {{"<:", "["}, {":>", "]"}, {"%:", "#"}};
  // There is none in vector<::size_t>.
  if (comes_next(lexer, "<::") && !comes_next(lexer, "<::>") && !comes_next(lexer, "<:::"))
    return NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(digraphs); i++) {
    if (!comes_next(lexer, digraphs[i][0])) continue;
    lexer->at += strlen(digraphs[i][0]);
    return digraphs[i][1];
  }
  return NULL;
}

bool ppc_lexer_next_in_line(ppc_lexer *lexer, ppc_lexeme *next) {
  skip_blanks(lexer);
  if (lexer->at == lexer->end || *lexer->at == '\n') return false;
  *next = (ppc_lexeme){lexer->at, 1, lexer->line, !lexer->is_in_a_line};
  lexer->is_in_a_line = true;
  const char *sign = skip_digraph(lexer);
  if (sign) {
    next->start = sign;
    return true;
  }
  if (is_in_words(*lexer->at)) {
    skip_word(lexer);
    next->length = (size_t)(lexer->at - next->start);
    if (comes_next(lexer, "\"")) skip_raw_string(lexer, next);
  } else if (*lexer->at == '"' || *lexer->at == '\'') {
    skip_literal(lexer);
  } else {
    lexer->at++;
  }
  next->length = (size_t)(lexer->at - next->start);
  return true;
}

bool ppc_lexer_next(ppc_lexer *lexer, ppc_lexeme *next) {
  while (!ppc_lexer_next_in_line(lexer, next)) {
    if (lexer->at == lexer->end) return false;
    lexer->at++;
    lexer->line++;
    lexer->is_in_a_line = false;
  }
  return true;
}
