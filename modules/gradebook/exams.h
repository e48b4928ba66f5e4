// exams.csv: the points of the exam.
#pragma once

#include "gradebook/class.h"

// A row that fits nobody, or somebody twice, is an error.
bool ppc_exams_read(ppc_class *class, GError **error);
