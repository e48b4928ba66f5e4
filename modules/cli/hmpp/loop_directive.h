#pragma once

#include "cli/hmpp/directive.h"
#include "cli/hmpp/reader.h"

// What follows "#pragma hmppcg".
void hmpp_read_loop_directive(hmpp_reader *reader, hmpp_directive *directive);
