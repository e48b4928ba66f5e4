#include "gaussian_blocks.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Gaussian filter by blocks",
            .review = {"Is the image cut both ways, on a rank count such as 4, 6 or 8?",
                       "Does each rank get only its block, and the pixels around it?"},
            .timing.target_speedup = 4);
