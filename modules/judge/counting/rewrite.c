#include "judge/counting/rewrite.h"

#include "judge/counting/block.h"
#include "wire/counting.h"

#define AT(member) offsetof(ppc_meter, member)

static void append_charge(GString *text, int price) {
  static int labels;
  labels++;
  g_string_append_printf(text, "\tsubq $%d, %%gs:%zu\n\tjns .Lppc%d\n\tcall *%%gs:%zu\n.Lppc%d:\n",
                         price, AT(budget), labels, AT(on_spent), labels);
}

// For where the flags must stay. The next block that can will look at the budget.
static void append_quiet_charge(GString *text, int price) {
  g_string_append_printf(
      text,
      "\tmovq %%rax, %%gs:%zu\n\tmovq %%gs:%zu, %%rax\n\tleaq -%d(%%rax), %%rax\n"
      "\tmovq %%rax, %%gs:%zu\n\tmovq %%gs:%zu, %%rax\n",
      AT(saved), AT(budget), price, AT(budget), AT(saved));
}

// NULL unless other threads may be affected by the instruction. "0" is no address at all.
static const char *shared_address(const ppc_line *line) {
  static const char *const of_calls[] = {[PPC_SYNC] = "0",
                                         [PPC_SYNC_ON_ARGUMENT] = "(%rdi)",
                                         [PPC_SYNC_ON_TEAM] = G_STRINGIFY(PPC_AT_TEAM),
                                         [PPC_STARTS_THREAD] = G_STRINGIFY(PPC_AT_THREAD_START)};
  if (!line->instruction || line->is_glued) return NULL;
  if (line->is_atomic) return line->memory && !strchr(line->memory, ':') ? line->memory : "0";
  bool is_call = line->symbol && line->instruction->kind > PPC_COPY;
  return is_call ? of_calls[ppc_library_call_named(line->symbol)->sync] : NULL;
}

static void append_line(GString *text, const ppc_line *line) {
  const char *address = shared_address(line);
  if (address) {
    g_string_append_printf(text, "\tmovq %%rdi, %%gs:%zu\n\tleaq %s, %%rdi\n\tcall *%%gs:%zu\n",
                           AT(saved), address, AT(on_sync));
  }
  gssize start = (gssize)text->len;
  g_string_append(g_string_append(text, line->text), "\n");
  if (line->symbol && ppc_has_stand_in(line->symbol))
    g_string_insert(text, start + (g_strrstr(line->text, line->symbol) - line->text), "__wrap_");
}

static void append_block(GString *text, const ppc_block *block) {
  int price = ppc_block_price(block);
  const ppc_line *till = ppc_block_till(block);
  for (const ppc_line *line = block->first; line < block->end; line++) {
    if (line == till) append_charge(text, price);
    if (!till && price && line->instruction && line->instruction->price && !line->is_glued) {
      append_quiet_charge(text, price);
      price = 0;
    }
    append_line(text, line);
  }
}

// `passed` has the labels so far.
static ppc_block next_block(ppc_line *first, const ppc_line *end, GHashTable *passed) {
  ppc_block block = {first, first + 1};
  if (first->label) g_hash_table_add(passed, first->label);
  while (block.end < end && !block.end->label && !ppc_line_ends_block(block.end - 1)) block.end++;
  const ppc_line *last = block.end - 1;
  if (last->instruction && last->instruction->kind == PPC_BRANCH && *last->operands) {
    block.closes_loop = g_hash_table_contains(passed, *last->operands);
    block.is_loop = g_strcmp0(first->label, *last->operands) == 0;
  }
  return block;
}

GString *ppc_add_counting(const char *assembly, GError **error) {
  GArray *lines = ppc_listing_read(assembly);
  ppc_line *end = (ppc_line *)lines->data + lines->len;
  for (const ppc_line *line = (ppc_line *)lines->data; line < end; line++) {
    if (line->instruction && strstr(line->text, "%gs")) {
      ppc_fail(error, PPC_ERROR_USAGE, "the segment %%gs is the clock's, and no task may use it");
      return NULL;
    }
  }
  GString *text = g_string_new(NULL);
  g_autoptr(GHashTable) passed = g_hash_table_new(g_str_hash, g_str_equal);
  for (ppc_block block = {.end = (ppc_line *)lines->data}; block.end < end;) {
    block = next_block(block.end, end, passed);
    append_block(text, &block);
  }
  return text;
}
