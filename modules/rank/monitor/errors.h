// Turns the errors on which MPI would abort into findings.
#pragma once

// Stands in for MPI_ERRORS_ARE_FATAL from now on, unseen by the program.
void ppc_errors_catch(void);
