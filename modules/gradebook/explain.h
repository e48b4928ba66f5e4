// How each of a student's points was reached, as text.
#pragma once

#include "gradebook/class.h"

char *ppc_explain_person(const ppc_class *class, const ppc_person *person);
