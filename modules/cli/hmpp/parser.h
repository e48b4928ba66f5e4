// From the text of a directive to what it says.
#pragma once

#include "cli/hmpp/directive.h"
#include "cli/hmpp/reader.h"

enum { HMPP_LONGEST_DIRECTIVE = 1 << 16 };

// `text` follows "#pragma hmpp" or "#pragma hmppcg", with its continuation lines but not their "&".
// Returns NULL with an objection.
hmpp_directive *hmpp_directive_parse(const char *text, bool is_for_loops, hmpp_objection *why);
