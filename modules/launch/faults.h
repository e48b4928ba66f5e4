// Taking in what a rank says about a fault.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>

#include "wire/messages.h"

// A copy whose strings are terminated and whose numbers are in range, or NULL if it is no fault.
ppc_wire_fault *ppc_fault_from_wire(const char *data, size_t size);

// Adds a note to the list, which it makes if need be. False if it is none.
bool ppc_note_from_wire(GArray **notes, const char *data, size_t size);
