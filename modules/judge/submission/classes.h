// Tasks that are C++ classes. In the nested layout, one directory has several parts, such as
// processes/t1, each laid out as a task is.
#pragma once

#include "judge/submission/submission.h"

// By the headers that its code includes.
ppc_task_form ppc_form_of(const ppc_tree *tree);

// If `directory` is a part, this returns the task's directory and sets `part`. Else it is NULL.
char *ppc_task_above(const char *directory, char **part);

// Leaves the files of `part`, and those of no part.
void ppc_keep_part(ppc_submission *submission, const char *part);

// Tells each file which of submission->parts it is in.
void ppc_mark_parts(const ppc_submission *submission);

// Which task of the course its own tests answer: by its part, or by info.json, or the first.
int ppc_task_number_of(const ppc_submission *submission);

// Of a source file.
ppc_suite ppc_suite_of(const ppc_file *file);
bool ppc_has_suite(const ppc_submission *submission, ppc_suite suite);
