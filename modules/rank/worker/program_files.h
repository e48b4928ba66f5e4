// A program's directory and standard streams, which the judge fills and reads through the worker.
#pragma once

#include <stddef.h>

#include "wire/messages.h"

typedef struct {
  const char *directory;
  char **outputs;  // up to a NULL
  bool sends_outputs;
  int stdout_copy;  // or -1 where it is not kept
} ppc_program_files;

// A piece of ppc_wire_program, with a NUL after it.
char *ppc_read_piece(int channel, size_t *size);

// Enters the directory, and writes the inputs that follow on the channel.
void ppc_program_files_receive(ppc_program_files *files, const ppc_wire_program *order,
                               int channel);

void ppc_program_files_reply(const ppc_program_files *files, const ppc_wire_done *done,
                             int channel);
