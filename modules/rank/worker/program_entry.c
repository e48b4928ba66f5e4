// Linked with a whole program, whose own names are hidden.
#include <ppc/task.h>
#include <unistd.h>

__attribute__((weak, visibility("hidden"))) int main(int argc, char **argv, char **environment);

PPC_EXPORT int ppc_program_main(int argc, char **argv);
int ppc_program_main(int argc, char **argv) { return main(argc, argv, environ); }
