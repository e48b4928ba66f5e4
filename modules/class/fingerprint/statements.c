#include "class/fingerprint/statements.h"

// A pair of braces, or the reach of a condition.
typedef struct {
  int parent;
  bool is_block;
  bool awaits_else;
  bool never_runs;
  bool is_in_function;
} frame;

typedef struct {
  const GArray *tokens;
  guint at;
  GArray *frames;  // The first stands for the file.
  guint scope;
  ppc_outline outline;
} reader;

static const ppc_token *peek(const reader *state, int ahead) {
  return ppc_token_at(state->tokens, (gint64)state->at + ahead);
}

static bool take(reader *state, const char *text) {
  bool is_there = ppc_token_is(peek(state, 0), text);
  state->at += is_there;
  return is_there;
}

static frame *frame_at(const reader *state, guint depth) {
  return &g_array_index(state->frames, frame, state->frames->len - 1 - depth);
}

static void copy_expression(reader *state, bool is_in_header) {
  for (int depth = 0, braces = 0; state->at < state->tokens->len; state->at++) {
    const ppc_token *token = peek(state, 0);
    char mark = (char)(token->kind == PPC_PUNCTUATION && token->length == 1 ? token->text[0] : ' ');
    bool is_value = braces > 0 || (mark == '{' && PPC_TOKEN_IS(peek(state, -1), "=", ",", "("));
    if (mark == ';' || ((mark == '{' || mark == '}') && !is_value)) return;
    if (depth <= 0 && (mark == ',' || (mark == ')' && is_in_header))) return;
    braces += (mark == '{') - (mark == '}');
    depth += (strchr("([{", mark) != NULL) - (strchr(")]}", mark) != NULL);
    g_array_append_vals(state->outline.tokens, token, 1);
  }
}

// Gives one spelling to the ways of changing a variable. Returns how many tokens are left.
static guint respell(ppc_token *tokens, guint count) {
  static const char *const compound[][2] = {{"+", "+="}, {"-", "-="}, {"*", "*="}, {"/", "/="}};
  if (count == 2 && PPC_TOKEN_IS(&tokens[0], "++", "--")) {
    ppc_token step = tokens[0];
    tokens[0] = tokens[1];
    tokens[1] = step;
  }
  if (count >= 3 && ppc_token_is(&tokens[1], "=") && ppc_tokens_agree(&tokens[0], &tokens[2])) {
    if (count == 3) return 0;
    for (size_t i = 0; count > 4 && i < G_N_ELEMENTS(compound); i++) {
      if (!ppc_token_is(&tokens[3], compound[i][0])) continue;
      tokens[1] = ppc_token_respelt(tokens[1], PPC_PUNCTUATION, compound[i][1]);
      count -= 2;
      memmove(tokens + 2, tokens + 4, (count - 2) * sizeof *tokens);
      break;
    }
  }
  if (count != 3) return count;
  bool adds = PPC_TOKEN_IS(&tokens[1], "+=", "-=");
  bool by_one = ppc_token_is(&tokens[2], "1");
  if (adds ? ppc_token_is(&tokens[2], "0") : by_one && PPC_TOKEN_IS(&tokens[1], "*=", "/="))
    return 0;
  if (!adds || !by_one) return count;
  tokens[1] = ppc_token_respelt(tokens[1], PPC_PUNCTUATION, *tokens[1].text == '+' ? "++" : "--");
  return 2;
}

static ppc_statement statement_from(const reader *state, guint first) {
  const frame *around = frame_at(state, 0);
  return (ppc_statement){first, state->outline.tokens->len, around->parent, state->scope,
                         around->is_in_function};
}

bool ppc_statement_is_step(const ppc_outline *outline, const ppc_statement *statement) {
  return statement->end - statement->first == 2 &&
         PPC_TOKEN_IS(ppc_token_at(outline->tokens, statement->first + 1), "++", "--");
}

static void read_parts(reader *state, bool is_in_header) {
  GArray *tokens = state->outline.tokens;
  do {
    guint first = tokens->len;
    copy_expression(state, is_in_header);
    if (tokens->len == first) continue;
    g_array_set_size(
        tokens, first + respell(&g_array_index(tokens, ppc_token, first), tokens->len - first));
    ppc_statement part = statement_from(state, first);
    // A name alone is what is left of `int x` or `(void)x`.
    guint fewest = ppc_token_at(tokens, first)->kind == PPC_KEYWORD ? 1 : 2;
    if (frame_at(state, 0)->never_runs || part.end - first < fewest) continue;
    if (!is_in_header || !ppc_statement_is_step(&state->outline, &part))
      g_array_append_val(state->outline.statements, part);
  } while (take(state, ","));
}

static void read_condition(reader *state) {
  ppc_token keyword = *peek(state, 0);
  bool is_for = ppc_token_is(&keyword, "for");
  state->at += 2;
  if (is_for) {
    read_parts(state, true);
    take(state, ";");
    keyword = ppc_token_respelt(keyword, PPC_KEYWORD, "while");
  }
  frame body = *frame_at(state, 0);
  body.is_block = false;
  body.awaits_else = ppc_token_is(&keyword, "if");
  body.never_runs |= ppc_token_is(peek(state, 0), "0") && PPC_TOKEN_IS(peek(state, 1), ")", "&&");
  guint first = state->outline.tokens->len;
  g_array_append_val(state->outline.tokens, keyword);
  copy_expression(state, true);
  if (!body.never_runs) {
    ppc_statement condition = statement_from(state, first);
    condition.is_condition = true;
    // The end of a `do` has no body to speak for it.
    condition.is_needed = ppc_token_is(peek(state, 0), ")") && ppc_token_is(peek(state, 1), ";");
    body.parent = (int)state->outline.statements->len;
    g_array_append_val(state->outline.statements, condition);
  }
  g_array_append_val(state->frames, body);
  if (take(state, ";") || take(state, ",")) read_parts(state, true);
  take(state, ")");
}

static void leave_conditions(reader *state) {
  for (frame *top; !(top = frame_at(state, 0))->is_block;) {
    if (top->awaits_else && ppc_token_is(peek(state, 0), "else")) {
      top->awaits_else = false;
      top->never_runs = frame_at(state, 1)->never_runs;
      return;
    }
    g_array_set_size(state->frames, state->frames->len - 1);
  }
}

static void enter_block(reader *state) {
  frame block = *frame_at(state, 0);
  block.is_block = true;
  if (!block.is_in_function && ppc_token_is(peek(state, -2), ")")) {
    block.is_in_function = true;
    state->scope++;
  }
  g_array_append_val(state->frames, block);
}

static void leave_block(reader *state) {
  leave_conditions(state);
  if (state->frames->len > 1) g_array_set_size(state->frames, state->frames->len - 1);
  state->scope += !frame_at(state, 0)->is_in_function;
  leave_conditions(state);
}

ppc_outline ppc_outline_of(const GArray *tokens) {
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(frame));
  g_array_append_vals(frames, &(frame){PPC_NO_PARENT, .is_block = true}, 1);
  reader state = {tokens, .frames = frames,
                  .outline = {g_array_sized_new(FALSE, FALSE, sizeof(ppc_token), tokens->len),
                              g_array_new(FALSE, FALSE, sizeof(ppc_statement))}};
  while (state.at < tokens->len) {
    if (take(&state, "else") || take(&state, "do")) continue;
    if (take(&state, "{")) {
      enter_block(&state);
    } else if (take(&state, "}")) {
      leave_block(&state);
    } else if (take(&state, ";")) {
      leave_conditions(&state);
    } else if (PPC_TOKEN_IS(peek(&state, 0), "if", "for", "while", "switch") &&
               ppc_token_is(peek(&state, 1), "(")) {
      read_condition(&state);
    } else {
      read_parts(&state, false);
    }
  }
  return state.outline;
}

void ppc_outline_clear(ppc_outline *outline) {
  g_array_unref(outline->tokens);
  g_array_unref(outline->statements);
}
