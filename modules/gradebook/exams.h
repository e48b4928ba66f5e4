// exams.csv: the points of each semester's exam.
#pragma once

#include "gradebook/class.h"

// A row that fits nobody, or somebody twice, is an error. A semester that has a mark is shown.
bool ppc_exams_read(ppc_class *class, GError **error);
