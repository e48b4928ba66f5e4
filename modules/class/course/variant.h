// Who a student is, and which variant the hash rule gives them.
#pragma once

#include "class/course/course.h"

// NFKC, trimmed, in lower case, with е for ё and one space for each run of white space.
char *ppc_normalise(const char *text);

bool ppc_same_text(const char *a, const char *b);

// A student may add their middle name, or put the words in order.
bool ppc_may_be_one_person(const char *name, const char *other);

// Those of the normalised text.
char *ppc_letters_and_digits(const char *text);

// In lower case, from "Login", "@login" or the address of a profile.
char *ppc_login_normalise(const char *login);

// From 1 to `count`.
unsigned ppc_hash_choice(const char *name, const char *group, const char *salt, unsigned count);

// NULL if the task has no variants. Where their numbers have gaps, the rule counts those listed.
const ppc_variant *ppc_hashed_variant(const ppc_course *course, const ppc_course_task *task,
                                      const char *name, const char *group);
