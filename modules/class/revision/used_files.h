// Which of a task's files make up each of its parts.
#pragma once

#include "judge/submission/submission.h"

// A view of those that are compiled or run for it, in the tree's order: its own code, that of
// common/, the task's own tests, and any file that one of these names. A report and its pictures
// are not among them, and nor is another technology's code.
ppc_tree *ppc_files_used_by(const ppc_tree *tree, const ppc_technology *technology);

// A view of those in neither code nor JSON that report.md names, such as its pictures.
ppc_tree *ppc_pictures_of_report(const ppc_tree *tree);

// The same where own suites decide. They are one program with the classes of every technology.
ppc_tree *ppc_files_used_by_suites(const ppc_tree *tree);

// The same for a whole program, whose Makefile may use any file of its directory.
ppc_tree *ppc_files_used_by_program(const ppc_tree *tree, const ppc_technology *technology);
