#include "judge/debuginfo/arguments.h"

#include <dwarf.h>
#include <stdlib.h>

#include "base/lexer.h"
#include "judge/debuginfo/lines.h"
#include "judge/debuginfo/values.h"

enum { MOST_TOKENS = 64, MOST_BASES = 8 };

static int depth_change(const ppc_lexeme *token) {
  return token->length == 1
             ? (strchr("([{", *token->start) != NULL) - (strchr(")]}", *token->start) != NULL)
             : 0;
}

// Returns the call's last line.
static int read_argument(ppc_lexer *lexer, int index, GArray *tokens) {
  ppc_lexeme token;
  for (int depth = 0; ppc_lexer_next(lexer, &token) && (depth += depth_change(&token)) > 0;) {
    if (depth == 1 && ppc_lexeme_is(&token, ",")) {
      index--;
    } else if (index == 0) {
      g_array_append_val(tokens, token);
    }
  }
  return lexer->line;
}

// With its call's opening bracket taken off. An optimiser may merge calls, so then there must be
// one.
static GArray *find_argument(const char *source, int line, const char *function, int index,
                             bool is_optimised) {
  g_autoptr(GArray) found = NULL;
  ppc_lexer lexer = {source, source + strlen(source), 1};
  int calls = 0;
  for (ppc_lexeme token; ppc_lexer_next(&lexer, &token);) {
    if (!ppc_lexeme_is(&token, function)) continue;
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(ppc_lexeme));
    bool is_there = read_argument(&lexer, index, tokens) >= line && token.line <= line;
    calls += is_there || is_optimised;
    if (is_there && !found) found = g_steal_pointer(&tokens);
  }
  if (calls != 1 || !found || found->len < 1U + (index == 0) || found->len > MOST_TOKENS)
    return NULL;
  if (index == 0) g_array_remove_index(found, 0);
  return g_steal_pointer(&found);
}

typedef struct {
  const ppc_lexeme *at;
  const ppc_lexeme *end;
  Dwarf_Die *scopes;
  int scope_count;
  int line;
  ppc_pointee value;  // so far. With `is_address`, the expression is a pointer to it.
  int dimensions_used;
} parser;

// The lexer gives single signs.
static bool take(parser *state, const char *text) {
  size_t count = g_ascii_isalpha(*text) ? 1 : strlen(text);
  if (count > (size_t)(state->end - state->at)) return false;
  for (size_t i = 0; i < count; i++) {
    if (!ppc_lexeme_is(state->at + i, count > 1 ? (char[]){text[i], 0} : text)) return false;
  }
  state->at += count;
  return true;
}

static bool skip_to_closing(parser *state) {
  int depth = 1;
  while (state->at < state->end && depth > 0) depth += depth_change(state->at++);
  return depth == 0;
}

static int peeled_tag(parser *state) {
  Dwarf_Die *type = &state->value.type;
  if (dwarf_peel_type(type, type) != 0) return DW_TAG_unspecified_type;
  int tag = dwarf_tag(type);
  bool is_reference = tag == DW_TAG_reference_type || tag == DW_TAG_rvalue_reference_type;
  return is_reference && ppc_type_of(type, type) ? peeled_tag(state) : tag;
}

static int count_children(Dwarf_Die *die, int tag, Dwarf_Die *first) {
  int count = 0;
  Dwarf_Die child;
  for (int end = dwarf_child(die, &child); !end; end = dwarf_siblingof(&child, &child)) {
    if (dwarf_tag(&child) == tag && count++ == 0) *first = child;
  }
  return count;
}

static bool enter_vector(parser *state) {
  Dwarf_Die parameter;
  peeled_tag(state);
  state->value.is_member = false;
  return g_strcmp0(ppc_container_name(state->value.type), "std::vector") == 0 &&
         count_children(&state->value.type, DW_TAG_template_type_parameter, &parameter) > 0 &&
         ppc_type_of(&parameter, &state->value.type);
}

static bool dereference(parser *state) {
  if (state->value.is_address) return !(state->value.is_address = false);
  int tag = peeled_tag(state);
  Dwarf_Die *type = &state->value.type;
  if (tag == DW_TAG_array_type &&
      ++state->dimensions_used < count_children(type, DW_TAG_subrange_type, &(Dwarf_Die){0}))
    return true;
  state->dimensions_used = 0;
  if (tag == DW_TAG_pointer_type) state->value.is_member = false;
  return (tag == DW_TAG_array_type || tag == DW_TAG_pointer_type) && ppc_type_of(type, type);
}

static bool find_child(Dwarf_Die *parent, const char *name, int line, int bases, Dwarf_Die *type) {
  Dwarf_Die child;
  Dwarf_Die base;
  for (int end = dwarf_child(parent, &child); !end; end = dwarf_siblingof(&child, &child)) {
    int tag = dwarf_tag(&child);
    int declared = 0;
    if (tag == DW_TAG_variable) dwarf_decl_line(&child, &declared);
    if ((tag == DW_TAG_variable || tag == DW_TAG_formal_parameter || tag == DW_TAG_member) &&
        declared <= line && g_strcmp0(dwarf_diename(&child), name) == 0)
      return ppc_type_of(&child, type);
  }
  for (int end = dwarf_child(parent, &child); !end && bases > 0;
       end = dwarf_siblingof(&child, &child)) {
    if (dwarf_tag(&child) == DW_TAG_inheritance && ppc_type_of(&child, &base) &&
        dwarf_peel_type(&base, &base) == 0 && find_child(&base, name, line, bases - 1, type))
      return true;
  }
  return false;
}

static bool take_name(parser *state) {
  if (state->at == state->end) return false;
  g_autofree char *name = g_strndup(state->at->start, state->at->length);
  state->value.name = g_intern_string(name);
  state->at++;
  return true;
}

static bool enter_member(parser *state) {
  peeled_tag(state);
  state->value.is_member = true;
  return !state->value.is_address && find_child(&state->value.type, state->value.name, G_MAXINT,
                                                MOST_BASES, &state->value.type);
}

// In C++, a name that is no local and no member could be in any namespace.
static bool look_up(parser *state) {
  ppc_pointee *value = &state->value;
  Dwarf_Die *scope = state->scopes;
  for (int tag = 0; tag != DW_TAG_subprogram && tag != DW_TAG_inlined_subroutine; scope++) {
    if (scope == state->scopes + state->scope_count) return false;
    if (find_child(scope, value->name, state->line, 0, &value->type)) return true;
    tag = dwarf_tag(scope);
  }
  if (find_child(scope - 1, "this", G_MAXINT, 0, &value->type))
    return dereference(state) && enter_member(state);
  Dwarf_Die *unit = &state->scopes[state->scope_count - 1];
  int language = dwarf_srclang(unit);
  bool is_c = language == DW_LANG_C89 || language == DW_LANG_C99 || language == DW_LANG_C11;
  return (is_c || g_strcmp0(dwarf_diename(scope - 1), "main") == 0) &&
         find_child(unit, value->name, G_MAXINT, 0, &value->type);
}

static bool parse_sum(parser *state);

static bool parse_member(parser *state) {
  if (!take(state, "data")) return take_name(state) && enter_member(state);
  if (take(state, "()"))
    return !state->value.is_address && enter_vector(state) && (state->value.is_address = true);
  state->value.name = "data";
  return enter_member(state);
}

static bool parse_postfix(parser *state) {
  bool is_sound =
      take(state, "(") ? parse_sum(state) && take(state, ")") : take_name(state) && look_up(state);
  while (is_sound) {
    if (take(state, "[")) {
      bool is_object =
          !state->value.is_address && (peeled_tag(state), ppc_type_is_struct(state->value.type));
      is_sound = skip_to_closing(state) && (is_object ? enter_vector(state) : dereference(state));
    } else if (take(state, "->")) {
      is_sound = dereference(state) && parse_member(state);
    } else if (take(state, ".")) {
      is_sound = parse_member(state);
    } else {
      break;
    }
  }
  return is_sound;
}

static bool parse_unary(parser *state) {
  const ppc_lexeme *start = state->at;
  if (take(state, "(") && (take(state, "const"), take(state, "void")) && take(state, "*)"))
    return parse_unary(state);
  state->at = start;
  if (take(state, "*")) return parse_unary(state) && dereference(state);
  if (take(state, "&"))
    return parse_unary(state) && !state->value.is_address && (state->value.is_address = true);
  return parse_postfix(state);
}

// A number is added to a pointer. Two pointers may be subtracted, so only a plus will do.
static bool parse_sum(parser *state) {
  if (!parse_unary(state)) return false;
  for (bool adds = take(state, "+");
       adds && state->at < state->end && depth_change(state->at) >= 0;) {
    if (ppc_lexeme_is(state->at, "?")) return false;
    if (depth_change(state->at++) > 0 && !skip_to_closing(state)) return false;
  }
  return true;
}

bool ppc_argument_pointee(const ppc_object *object, uint64_t address, const char *source, int line,
                          const char *function, int index, ppc_pointee *found) {
  Dwarf_Die unit;
  g_autoptr(GArray) tokens =
      find_argument(source, line, function, index, ppc_object_is_optimised(object, address));
  if (!tokens || !ppc_object_unit(object, address, &unit) || ppc_unit_is_fortran(&unit))
    return false;
  parser state = {(ppc_lexeme *)tokens->data, (ppc_lexeme *)tokens->data + tokens->len,
                  .line = line};
  state.scope_count = ppc_unit_scopes(&unit, address, &state.scopes);
  bool is_known = state.scope_count > 0 && parse_sum(&state) && state.at == state.end;
  free(state.scopes);
  bool is_address = state.value.is_address && ppc_lexeme_is(state.end - 1, state.value.name);
  if (!is_known || !dereference(&state)) return false;
  *found = state.value;
  found->type = ppc_element_type(found->type);
  found->is_address = is_address;
  return true;
}
