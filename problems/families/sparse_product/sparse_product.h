// The fields depend on the storage and on the type of the values, so each problem lists its own.
#pragma once

#define PPC_FAMILY_ID sparse_product
