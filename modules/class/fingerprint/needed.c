#include "class/fingerprint/needed.h"

#include "class/fingerprint/winnow.h"

static bool assigns(const ppc_token *token) {
  return token->kind == PPC_PUNCTUATION &&
         PPC_TOKEN_IS(token, "=", "++", "--",
                      "+=", "-=", "*=", "/=", "%=", "^=", "|=", "&=", "<<=", ">>=");
}

static bool has_effect(const GArray *tokens, guint first, guint end) {
  for (guint i = first; i < end; i++) {
    const ppc_token *token = ppc_token_at(tokens, i);
    bool calls = token->kind == PPC_IDENTIFIER && i + 1 < end &&
                 ppc_token_is(ppc_token_at(tokens, i + 1), "(");
    if (calls || assigns(token)) return true;
  }
  return false;
}

static bool only_sets_variable(const GArray *tokens, const ppc_statement *statement) {
  return ppc_token_at(tokens, statement->first)->kind == PPC_IDENTIFIER &&
         assigns(ppc_token_at(tokens, statement->first + 1)) &&
         !has_effect(tokens, statement->first + 2, statement->end);
}

static void *name_of(const ppc_token *token) {
  return GSIZE_TO_POINTER(ppc_hash_text(token->text, token->length));
}

static void need(GPtrArray *pending, ppc_statement *statement) {
  if (!statement->is_needed) g_ptr_array_add(pending, statement);
  statement->is_needed = true;
}

static void mark_function(ppc_outline *outline, guint first, guint end) {
  const GArray *tokens = outline->tokens;
  g_autoptr(GPtrArray) pending = g_ptr_array_new();
  g_autoptr(GHashTable) writers =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  for (guint i = first; i < end; i++) {
    ppc_statement *statement = ppc_statement_at(outline, i);
    if (only_sets_variable(tokens, statement)) {
      void *name = name_of(ppc_token_at(tokens, statement->first));
      if (!g_hash_table_contains(writers, name))
        g_hash_table_insert(writers, name, g_ptr_array_new());
      g_ptr_array_add(g_hash_table_lookup(writers, name), statement);
    } else if (!statement->is_condition || statement->is_needed ||
               has_effect(tokens, statement->first, statement->end)) {
      statement->is_needed = true;
      g_ptr_array_add(pending, statement);
    }
  }
  for (guint next = 0; next < pending->len; next++) {
    const ppc_statement *statement = pending->pdata[next];
    if (statement->parent != PPC_NO_PARENT)
      need(pending, ppc_statement_at(outline, (guint)statement->parent));
    for (guint i = statement->first; i < statement->end; i++) {
      void *name = name_of(ppc_token_at(tokens, i));
      const GPtrArray *sources = g_hash_table_lookup(writers, name);
      for (guint k = 0; sources && k < sources->len; k++) need(pending, sources->pdata[k]);
      if (sources) g_hash_table_remove(writers, name);
    }
  }
}

void ppc_mark_needed(ppc_outline *outline) {
  guint count = outline->statements->len;
  for (guint first = 0, end; first < count; first = end) {
    ppc_statement *statement = ppc_statement_at(outline, first);
    end = first + 1;
    if (!statement->is_in_function) {
      statement->is_needed =
          !ppc_token_is(ppc_token_at(outline->tokens, statement->first + 1), "(");
      continue;
    }
    while (end < count && ppc_statement_at(outline, end)->scope == statement->scope) end++;
    mark_function(outline, first, end);
  }
}
