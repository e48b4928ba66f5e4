// What lowered OpenHMPP calls. This goes at the top of any program, ahead of its feature macros and
// its own names, so it includes nothing of the C library's.
#pragma once

// A program of several files has the runtime in each, and the linker keeps one.
#define PPC_HMPP_SHARED __attribute__((weak, visibility("default")))

enum {
  PPC_HMPP_IS_NAMED = 1 << 0,    // The directive is about this argument.
  PPC_HMPP_HAS_ACTUAL = 1 << 1,  // The description has its true address,
  PPC_HMPP_HAS_EXTENT = 1 << 2,  // and its true size.
  PPC_HMPP_GOES_UP = 1 << 3,     // at a call
  PPC_HMPP_COMES_DOWN = 1 << 4,
  PPC_HMPP_IS_READ = 1 << 5,        // by the codelet
  PPC_HMPP_IS_READ_FIRST = 1 << 6,  // in the order of the text
  PPC_HMPP_MAY_CHANGE = 1 << 7,
  PPC_HMPP_CHANGES = 1 << 8,
  PPC_HMPP_IS_MIRROR = 1 << 9,  // Its buffer goes by the host's address, and not by the slot.
};

// A size that is not known is negative.
typedef struct {
  const char *name;
  const char *slot;  // the same for arguments that are mapped together
  unsigned traits;
  void *host;
  long long count;  // by the directive's own size clause
  long long bytes;  // to transfer
  long long room;   // that its type spans
  long long element;
  void *device;  // for the codelet
} ppc_hmpp_argument;

typedef enum {
  PPC_HMPP_CALL,
  PPC_HMPP_WAIT,
  PPC_HMPP_ALLOCATE,
  PPC_HMPP_RELEASE,
  PPC_HMPP_UPLOAD,
  PPC_HMPP_DOWNLOAD,
} ppc_hmpp_action;

// One directive, as it is carried out.
typedef struct ppc_hmpp_site {
  ppc_hmpp_action action;
  const char *owner;  // the group, or else the label
  const char *label;  // "" for the whole group
  const char *file;
  int line;
  int is_asynchronous;
  int may_repeat;  // The codelet changes nothing but its arguments.
  int is_wanted;   // by `cond`
  int count;
  ppc_hmpp_argument *arguments;
  int runs;
  struct ppc_hmpp_site *outer;
} ppc_hmpp_site;

// Hands a site to the codelet's wrapper.
PPC_HMPP_SHARED void ppc_hmpp_leave_site(ppc_hmpp_site *site);
PPC_HMPP_SHARED ppc_hmpp_site *ppc_hmpp_take_site(void);

// `count` is the codelet's size clause, in `unit`s of bytes. `declared` is the size of the type.
PPC_HMPP_SHARED void ppc_hmpp_describe(ppc_hmpp_argument *argument, void *host, long long element,
                                       long long unit, long long count, long long declared);

// Carries the directive out. While it returns true, the codelet is to be run.
PPC_HMPP_SHARED int ppc_hmpp_run(ppc_hmpp_site *site);

PPC_HMPP_SHARED int ppc_hmpp_is_offloading(void);

// Where a resident is for the code that runs now.
PPC_HMPP_SHARED void *ppc_hmpp_resident(const char *name, const char *slot, unsigned traits,
                                        void *host, long long element, long long unit,
                                        long long count, long long declared);
PPC_HMPP_SHARED void ppc_hmpp_peek(void *copy, void *resident, long long bytes);
PPC_HMPP_SHARED void ppc_hmpp_poke(void *resident, void *copy, long long bytes);
