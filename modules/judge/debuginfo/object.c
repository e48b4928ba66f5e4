#include "judge/debuginfo/object.h"

#include <errno.h>
#include <fcntl.h>
#include <gelf.h>
#include <unistd.h>

ppc_object *ppc_object_open(const char *path, GError **error) {
  int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) {
    ppc_fail(error, PPC_ERROR_MACHINE, "cannot open %s: %s", path, g_strerror(errno));
    return NULL;
  }
  elf_version(EV_CURRENT);
  g_autoptr(ppc_object) object = g_new0(ppc_object, 1);
  *object = (ppc_object){g_strdup(path), descriptor, elf_begin(descriptor, ELF_C_READ_MMAP, NULL)};
  if (elf_kind(object->elf) != ELF_K_ELF) {
    ppc_fail(error, PPC_ERROR_MACHINE, "%s is not a compiled program", path);
    return NULL;
  }
  object->dwarf = dwarf_begin_elf(object->elf, DWARF_C_READ, NULL);
  return g_steal_pointer(&object);
}

void ppc_object_free(ppc_object *object) {
  if (!object) return;
  dwarf_end(object->dwarf);
  elf_end(object->elf);
  close(object->descriptor);
  g_free(object->path);
  g_free(object);
}

static GElf_Shdr header_of(Elf_Scn *section) {
  GElf_Shdr header = {0};
  gelf_getshdr(section, &header);
  return header;
}

static bool read_symbol(const ppc_object *object, Elf_Scn *table, size_t index,
                        ppc_symbol *symbol) {
  GElf_Sym entry;
  if (!gelf_getsym(elf_getdata(table, NULL), (int)index, &entry)) return false;
  const char *name = elf_strptr(object->elf, header_of(table).sh_link, entry.st_name);
  *symbol =
      (ppc_symbol){name ? name : "", entry.st_value, entry.st_size, entry.st_shndx != SHN_UNDEF};
  return true;
}

GArray *ppc_object_symbols(const ppc_object *object) {
  GArray *symbols = g_array_new(FALSE, FALSE, sizeof(ppc_symbol));
  for (Elf_Scn *section = NULL; (section = elf_nextscn(object->elf, section));) {
    GElf_Word type = header_of(section).sh_type;
    if (type != SHT_SYMTAB && type != SHT_DYNSYM) continue;
    ppc_symbol symbol;
    for (size_t i = 1; read_symbol(object, section, i, &symbol); i++) {
      g_array_append_val(symbols, symbol);
    }
  }
  return symbols;
}

// A template that is given a lambda is local to its file, and a call names only its section.
static GHashTable *index_templates(const GArray *symbols) {
  GHashTable *names = g_hash_table_new(g_int64_hash, g_int64_equal);
  for (guint i = 0; i < symbols->len; i++) {
    ppc_symbol *symbol = &g_array_index(symbols, ppc_symbol, i);
    if (symbol->defined && g_str_has_prefix(symbol->name, "_Z"))
      g_hash_table_insert(names, &symbol->address, (void *)symbol->name);
  }
  return names;
}

static bool is_x86_64(const ppc_object *object) {
  GElf_Ehdr file = {0};
  gelf_getehdr(object->elf, &file);
  return file.e_machine == EM_X86_64;
}

GArray *ppc_object_references(const ppc_object *object) {
  uint64_t operand_bytes = is_x86_64(object) ? 4 : 0;  // A call counts from its end.
  g_autoptr(GArray) symbols = ppc_object_symbols(object);
  g_autoptr(GHashTable) templates = index_templates(symbols);
  GArray *references = g_array_new(FALSE, FALSE, sizeof(ppc_symbol));
  for (Elf_Scn *section = NULL; (section = elf_nextscn(object->elf, section));) {
    GElf_Shdr header = header_of(section);
    if (header.sh_type != SHT_RELA) continue;
    bool for_loader = header.sh_flags & SHF_ALLOC;
    if (!for_loader && !(header_of(elf_getscn(object->elf, header.sh_info)).sh_flags & SHF_ALLOC)) {
      continue;
    }
    Elf_Data *data = elf_getdata(section, NULL);
    Elf_Scn *table = elf_getscn(object->elf, header.sh_link);
    GElf_Rela entry;
    for (int i = 0; gelf_getrela(data, i, &entry); i++) {
      ppc_symbol symbol;
      if (!read_symbol(object, table, GELF_R_SYM(entry.r_info), &symbol)) continue;
      uint64_t target = symbol.address + (uint64_t)entry.r_addend + operand_bytes;
      if (!*symbol.name) symbol.name = for_loader ? NULL : g_hash_table_lookup(templates, &target);
      if (!symbol.name) continue;
      symbol.address = entry.r_offset;
      g_array_append_val(references, symbol);
    }
  }
  return references;
}

uint64_t ppc_object_skip_call(const ppc_object *object, uint64_t address, const char *callee) {
  uint64_t opcode_bytes = is_x86_64(object) ? 1 : 0;  // before the 4 bytes that are relocated
  g_autoptr(GArray) references = ppc_object_references(object);
  for (guint i = 0; i < references->len; i++) {
    const ppc_symbol *call = &g_array_index(references, ppc_symbol, i);
    uint64_t end = call->address + 4;
    if (call->address - opcode_bytes <= address && address < end && strcmp(call->name, callee) == 0)
      return end;
  }
  return address;
}

GPtrArray *ppc_object_libraries(const ppc_object *object) {
  GPtrArray *libraries = g_ptr_array_new();
  for (Elf_Scn *section = NULL; (section = elf_nextscn(object->elf, section));) {
    GElf_Shdr header = header_of(section);
    if (header.sh_type != SHT_DYNAMIC) continue;
    GElf_Dyn entry;
    for (int i = 0; gelf_getdyn(elf_getdata(section, NULL), i, &entry); i++) {
      char *name = entry.d_tag == DT_NEEDED
                       ? elf_strptr(object->elf, header.sh_link, entry.d_un.d_val)
                       : NULL;
      if (name) g_ptr_array_add(libraries, name);
    }
  }
  return libraries;
}

// NOLINTNEXTLINE(bugprone-reserved-identifier): <cxxabi.h> declares it for C++ only.
char *__cxa_demangle(const char *name, char *buffer, size_t *size, int *status);

// The sign in `operator<` opens no list of types.
static size_t comparison_length(const char *name, const char *rest) {
  static const char *const signs[] = {"<=>", "<<", ">>", "<=", ">=", "<", ">"};
  for (size_t i = 0; g_str_has_suffix(name, "operator") && i < G_N_ELEMENTS(signs); i++) {
    if (g_str_has_prefix(rest, signs[i])) return strlen(signs[i]);
  }
  return 0;
}

char *ppc_symbol_spelling(const char *symbol) {
  g_autofree char *bare = g_strndup(symbol, strcspn(symbol, "@"));
  g_autofree char *full =
      g_str_has_prefix(bare, "_Z") ? __cxa_demangle(bare, NULL, NULL, NULL) : NULL;
  if (!full) return g_steal_pointer(&bare);
  GString *name = g_string_new(NULL);
  int depth = 0;
  for (const char *at = full; *at; at++) {
    size_t sign = depth == 0 ? comparison_length(name->str, at) : 0;
    if (sign) return g_string_free(g_string_append_len(name, at, (gssize)sign), FALSE);
    depth += *at == '<' || *at == '(';
    if (depth == 0 && *at == ' ' && strchr(at, '(')) {
      g_string_truncate(name, 0);  // That was the return type.
    } else if (depth == 0) {
      g_string_append_c(name, *at);
    }
    depth -= *at == '>' || *at == ')';
  }
  return g_string_free(name, FALSE);
}
