#pragma once

#include "judge/launch/session.h"

// What the ranks printed during the last request, shortened and clean, or NULL if nothing.
char *ppc_session_output(const ppc_session *session);
