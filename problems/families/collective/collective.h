#pragma once

// The problems differ in where their arrays are, so each lists its own fields.
#define PPC_FAMILY_ID collective
