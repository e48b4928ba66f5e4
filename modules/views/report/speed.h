// One measurement of speed, for the terminal.
#pragma once

#include "judge/result/result.h"

void ppc_append_speed(GString *text, const ppc_performance *performance);

void ppc_append_hot_lines(GString *text, const ppc_performance *performance);
