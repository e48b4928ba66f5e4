#include "submission/technology.h"

#include <glib.h>

const ppc_technology ppc_technologies[PPC_TECHNOLOGY_COUNT] = {
    {.name = "seq", .skeleton = "seq.c"},
    {.name = "mpi", .skeleton = "mpi.c", .apis = PPC_API_MPI},
    {.name = "omp", .skeleton = "omp.c", .apis = PPC_API_OPENMP},
    {.name = "threads", .alias = "stl", .skeleton = "threads.c", .apis = PPC_API_THREADS},
    {.name = "tbb", .skeleton = "tbb.cpp", .apis = PPC_API_TBB},
    {.name = "all", .skeleton = "all.c", .apis = PPC_API_MPI | PPC_THREAD_APIS},
    {.name = "acc", .skeleton = "acc.c", .apis = PPC_API_OPENACC},
    {.name = "hmpp", .skeleton = "hmpp.c", .apis = PPC_API_HMPP},
};

const ppc_technology *ppc_technology_named(const char *name) {
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    const ppc_technology *technology = &ppc_technologies[i];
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
    g_string_append_printf(names, names->len ? ", %s" : "%s", ppc_technologies[i].name);
  }
  return g_string_free(names, FALSE);
}
