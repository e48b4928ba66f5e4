#include "judge/debuginfo/dynamic.h"

#include <gelf.h>

enum { OLD_VERSION = 0x8000 };

// NULL if there is no such section. `names` gets the section that holds its strings.
static Elf_Data *section_of_type(const ppc_object *object, GElf_Word type, size_t *names) {
  for (Elf_Scn *section = NULL; (section = elf_nextscn(object->elf, section));) {
    GElf_Shdr header;
    if (!gelf_getshdr(section, &header) || header.sh_type != type) continue;
    if (names) *names = header.sh_link;
    return elf_getdata(section, NULL);
  }
  return NULL;
}

// By their numbers.
static GPtrArray *version_names(const ppc_object *object) {
  GPtrArray *versions = g_ptr_array_new();
  size_t names = 0;
  Elf_Data *data = section_of_type(object, SHT_GNU_verdef, &names);
  GElf_Verdef version;
  GElf_Verdaux name;
  for (int offset = 0; gelf_getverdef(data, offset, &version); offset += (int)version.vd_next) {
    if (!(version.vd_flags & VER_FLG_BASE) &&
        gelf_getverdaux(data, offset + (int)version.vd_aux, &name)) {
      g_ptr_array_set_size(versions, (int)MAX(versions->len, version.vd_ndx + 1U));
      versions->pdata[version.vd_ndx] = elf_strptr(object->elf, names, name.vda_name);
    }
    if (version.vd_next == 0) break;
  }
  return versions;
}

static GArray *dynamic_symbols(const ppc_object *object, bool defined) {
  GArray *symbols = g_array_new(FALSE, FALSE, sizeof(ppc_dynamic_symbol));
  g_autoptr(GPtrArray) versions = version_names(object);
  size_t names = 0;
  Elf_Data *table = section_of_type(object, SHT_DYNSYM, &names);
  Elf_Data *numbers = section_of_type(object, SHT_GNU_versym, NULL);
  GElf_Sym entry;
  for (int i = 1; gelf_getsym(table, i, &entry); i++) {
    GElf_Versym number = 0;
    gelf_getversym(numbers, i, &number);
    ppc_dynamic_symbol symbol = {elf_strptr(object->elf, names, entry.st_name),
                                 defined && number < versions->len ? versions->pdata[number] : NULL,
                                 entry.st_value};
    // An absolute one is the name of a version.
    if (symbol.name && defined == (entry.st_shndx != SHN_UNDEF) && entry.st_shndx != SHN_ABS &&
        !(defined && number & OLD_VERSION)) {
      g_array_append_val(symbols, symbol);
    }
  }
  return symbols;
}

GArray *ppc_object_exports(const ppc_object *object) { return dynamic_symbols(object, true); }

GArray *ppc_object_imports(const ppc_object *object) { return dynamic_symbols(object, false); }
