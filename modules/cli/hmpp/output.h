#pragma once

#include "cli/hmpp/source.h"

// A file with its edits made and the user's headers in it. #line keeps every line's origin.
void hmpp_append_output(GString *text, hmpp_source *source);
