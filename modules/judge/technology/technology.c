#include "judge/technology/technology.h"

#define ADDRESS(name) &ppc_##name##_backend,
const ppc_technology *const ppc_technologies[PPC_TECHNOLOGY_COUNT] = {PPC_BACKENDS(ADDRESS)};

size_t ppc_technology_index(const ppc_technology *technology) {
  size_t index = 0;
  while (ppc_technologies[index]->name != technology->name) index++;
  return index;
}

const ppc_technology *ppc_technology_named(const char *name) {
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    const ppc_technology *technology = ppc_technologies[i];
    if (g_ascii_strcasecmp(name, technology->name) == 0 ||
        (technology->alias && g_ascii_strcasecmp(name, technology->alias) == 0)) {
      return technology;
    }
  }
  return NULL;
}

char *ppc_technology_names(void) {
  GString *names = g_string_new(NULL);
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    g_string_append_printf(names, names->len ? ", %s" : "%s", ppc_technologies[i]->name);
  }
  return g_string_free(names, FALSE);
}

unsigned ppc_semester_technologies(ppc_semester semester) {
  unsigned taught = 0;
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    if (ppc_technologies[i]->is_taught_in[MAX(semester, PPC_PROCESSES)]) taught |= 1U << i;
  }
  return taught;
}

static size_t place_of(const ppc_api *const *apis, const ppc_api *api) {
  size_t place = 0;
  while (apis[place] && apis[place] != api) place++;
  return place;
}

const ppc_api *const *ppc_all_apis(void) {
  static const ppc_api *all[PPC_TECHNOLOGY_COUNT * PPC_MOST_APIS + 1];
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    for (const ppc_api *const *api = ppc_technologies[i]->apis; *api; api++)
      all[place_of(all, *api)] = *api;
  }
  return all;
}

bool ppc_technology_allows(const ppc_technology *technology, const ppc_api *api) {
  return technology->apis[place_of(technology->apis, api)] != NULL;
}

const ppc_technology *ppc_technology_of_source(const char *code) {
  const ppc_technology *best = ppc_technologies[0];
  int best_fit = 0;
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    int fit = 0;
    for (const ppc_api *const *api = ppc_technologies[i]->apis; *api; api++)
      fit += g_regex_match_simple((*api)->sign, code, G_REGEX_RAW, 0) ? PPC_MOST_APIS : -1;
    if (fit <= best_fit) continue;
    best = ppc_technologies[i];
    best_fit = fit;
  }
  return best;
}
