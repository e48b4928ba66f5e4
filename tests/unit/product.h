// The product's C headers, for tests in C++.
#pragma once

#include <glib.h>
#include <hwloc.h>
#include <jansson.h>
#include <ppc/problem.h>

extern "C" {
#include "base/config.h"
#include "base/conflict.h"
#include "base/json.h"
#include "base/process.h"
#include "base/text.h"
#include "class/course/loading.h"
#include "class/course/points.h"
#include "class/course/roster.h"
#include "class/course/variant.h"
#include "judge/answers/difference.h"
#include "judge/compile/source_rules.h"
#include "judge/debuginfo/locator.h"
#include "judge/launch/cores.h"
#include "judge/problem/case_file.h"
#include "judge/problem/catalogue.h"
#include "judge/problem/compare.h"
#include "judge/problem/formula_text.h"
#include "judge/run/transport.h"
#include "judge/submission/metadata.h"
#include "judge/submission/reading.h"
#include "rank/link/channel.h"
#include "rank/worker/case_data.h"
}
