// The product's C headers, for tests in C++.
#pragma once

#include <glib.h>
#include <jansson.h>
#include <ppc/problem.h>

extern "C" {
#include "base/conflict.h"
#include "base/json.h"
#include "base/text.h"
#include "course/points.h"
#include "course/roster.h"
#include "course/variant.h"
#include "debuginfo/locator.h"
#include "judge/transport.h"
#include "problem/case_file.h"
#include "problem/catalogue.h"
#include "problem/compare.h"
#include "problem/formula_text.h"
#include "submission/metadata.h"
#include "submission/submission.h"
#include "wire/channel.h"
#include "worker/case_data.h"
}
