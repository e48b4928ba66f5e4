// Seeded functions with many local minima, for the cases of the searches.
#pragma once

#include "minimum.h"

typedef enum {
  PPC_LANDSCAPE_RIPPLES,  // wells that get deeper towards the place
  PPC_LANDSCAPE_SLOPE,    // wells on a slope, which is lowest at the place and still falls there
  PPC_LANDSCAPE_NEEDLE,   // a narrow well at the place, and a broad hollow far from it
  PPC_LANDSCAPE_TIES,     // wells of one depth, evenly spread
  PPC_LANDSCAPE_LEVEL,    // a constant
} ppc_landscape_kind;

typedef struct {
  char name[40];
  ppc_landscape_kind kind;
  double place[2];  // of the minimum, from 0 to 1 along each axis; negative for a random one
  double level;     // added to f
  double scale;     // of the coordinates, or 0 for 1
  double steps;     // the longest side of the box over epsilon
} ppc_landscape;

// The landscapes for a rank count, in one or two dimensions. Returns false after the last.
bool ppc_landscape_at(int index, int dimensions, int ranks, ppc_landscape *landscape);

// Writes the function into `f`, and returns the whole input.
ppc_search ppc_draw_landscape(ppc_random *random, const ppc_landscape *landscape, int dimensions,
                              ppc_formula *f);
