// A trace as SVG: a row for each rank, and an arrow for each message.
#pragma once

#include "judge/result/trace.h"

void ppc_append_timeline(GString *page, const ppc_trace *trace);
