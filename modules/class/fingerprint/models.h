// An installation holds no model solution, but only its fingerprints, in one GVariant. The package
// for students lacks even those.
#pragma once

#define PPC_MODEL_PRINTS_FILE "share/ppc/model-fingerprints"

// For each: its directory in the source of ppc, its problem, and its hashes.
#define PPC_MODEL_PRINTS_TYPE "a(ssat)"
