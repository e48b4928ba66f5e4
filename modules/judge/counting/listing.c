#include "judge/counting/listing.h"

static bool is_one_of(const char *word, const char *const *words) {
  return g_strv_contains(words, word);
}

// GCC's other local labels serve the debugger.
static bool is_entry(const char *label) {
  return !g_str_has_prefix(label, ".L") || g_ascii_isdigit(label[2]);
}

static GStrv split_operands(const char *text) {
  g_autoptr(GStrvBuilder) operands = g_strv_builder_new();
  for (const char *start = text; *start && *start != '#';) {
    const char *end = start;
    for (int depth = 0; *end && *end != '#' && (depth > 0 || *end != ','); end++)
      depth += (*end == '(') - (*end == ')');
    g_autofree char *operand = g_strndup(start, end - start);
    if (*g_strstrip(operand)) g_strv_builder_add(operands, operand);
    start = end + (*end == ',');
  }
  return g_strv_builder_end(operands);
}

static char *take_word(const char **rest) {
  *rest += strspn(*rest, " \t;");
  size_t length = strcspn(*rest, " \t;");
  *rest += length;
  return g_strndup(*rest - length, length);
}

static void read_operands(ppc_line *line, const char *text) {
  line->operands = split_operands(text);
  for (char **operand = line->operands; *operand; operand++) {
    const char *name = *operand + (**operand == '*');
    const char *mark = strstr(name, "@PLT");
    if (!mark) mark = strstr(name, "@GOTPCREL");
    if (mark) line->symbol = g_strndup(name, mark - name);
    if (strpbrk(name, "(:") && !g_str_has_prefix(name, "%st") &&
        !g_str_has_prefix(line->mnemonic, "lea"))
      line->memory = name;
  }
  line->is_atomic |= line->memory && g_str_has_prefix(line->mnemonic, "xchg");
}

// Returns false for a line of prefixes alone.
static bool read_instruction(ppc_line *line, const char *rest) {
  static const char *const prefixes[] = {"lock",  "rep",    "repz",  "repe",    "repnz",
                                         "repne", "data16", "rex64", "notrack", NULL};
  for (;;) {
    g_autofree char *word = take_word(&rest);
    if (!*word || *word == '#') return false;
    if (!is_one_of(word, prefixes)) {
      line->mnemonic = g_steal_pointer(&word);
      break;
    }
    line->is_atomic |= strcmp(word, "lock") == 0;
    line->is_repeated |= g_str_has_prefix(word, "rep");
  }
  line->instruction = ppc_instruction_named(line->mnemonic);
  line->is_repeated &= line->instruction->kind != PPC_RETURN && !strstr(line->mnemonic, "bsf") &&
                       !strstr(line->mnemonic, "nop");
  read_operands(line, rest);
  return true;
}

// ".loc FILE LINE", without the column.
static const char *read_place(const char *rest) {
  g_autofree char *file = take_word(&rest);
  g_autofree char *line = take_word(&rest);
  g_autofree char *both = g_strjoin(" ", file, line, NULL);
  return g_intern_string(both);
}

static void forget_own_symbols(GArray *lines, GHashTable *defined) {
  for (guint i = 0; i < lines->len; i++) {
    ppc_line *line = &g_array_index(lines, ppc_line, i);
    if (line->symbol && g_hash_table_contains(defined, line->symbol))
      g_clear_pointer(&line->symbol, g_free);
  }
}

GArray *ppc_listing_read(const char *text) {
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(ppc_line));
  g_autoptr(GHashTable) defined = g_hash_table_new(g_str_hash, g_str_equal);
  const char *place = NULL;
  bool follows_prefix = false;
  for (char *rest = g_strdup(text), *each; (each = strsep(&rest, "\n"));) {
    ppc_line line = {.text = each, .place = place};
    const char *after = each;
    g_autofree char *first = take_word(&after);
    if (g_str_has_suffix(first, ":")) {
      if (is_entry(first)) line.label = g_strndup(first, strlen(first) - 1);
      if (line.label) g_hash_table_add(defined, line.label);
      follows_prefix = false;
    } else if (strcmp(first, ".loc") == 0) {
      place = read_place(after);
    } else if (*first == '.') {
      // The padding of a call for a thread-local variable.
      follows_prefix |= strcmp(first, ".value") == 0 || strcmp(first, ".byte") == 0;
    } else if (*first && *first != '#') {
      line.is_glued = follows_prefix;
      follows_prefix = !read_instruction(&line, each);
    }
    g_array_append_val(lines, line);
  }
  forget_own_symbols(lines, defined);
  return lines;
}
