// A second process that fills the cache with the builds that the judge will ask for next.
#pragma once

#include "judge/compile/build.h"

typedef struct {
  ppc_technology technology;
  ppc_purpose purpose;
} ppc_planned_build;

typedef struct ppc_builder ppc_builder;

// It takes the array of ppc_planned_build. If it cannot start, the judge builds them itself.
ppc_builder *ppc_builder_start(const ppc_workdir *workdir, GArray *planned);
void ppc_builder_free(ppc_builder *builder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_builder, ppc_builder_free)

// Returns at once if that one is not planned. Takes NULL.
void ppc_builder_await(ppc_builder *builder, const ppc_technology *technology, ppc_purpose purpose);
