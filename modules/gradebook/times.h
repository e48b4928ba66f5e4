// times.csv: when the server saw a revision of a task pass the gate.
#pragma once

#include "course/sheet.h"
#include "gradebook/class.h"

#define PPC_TIMES_FILE "times.csv"

// Where there is none, `sheet` stays NULL.
bool ppc_times_open(const ppc_class *class, ppc_sheet **sheet, GError **error);

// The earliest time for a technology takes the place of git's.
bool ppc_times_read(ppc_class *class, GError **error);

typedef struct {
  int added;
  int refused;  // They changed more than one task, so their mark may be forged.
  int missing;  // Their commits are not in this clone.
} ppc_times_tally;

// Adds the passing runs of the gate that these files of GitHub's or GitLab's API list.
bool ppc_times_import(const ppc_class *class, char **paths, ppc_times_tally *tally, GError **error);
