// exams.csv or exams.xlsx: the points of each semester's exam.
#pragma once

#include "class/model/class.h"

// A row that fits somebody twice is an error. So is one that fits nobody, except in a download,
// where it is a notice. A semester that has a mark is shown.
bool ppc_exams_read(ppc_class *class, GError **error);
