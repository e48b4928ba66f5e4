#include "judge/counting/prices.h"

#include "wire/counting.h"

#define SIZED(names) "(" names ")[bwlq]?"

// In both tables the first row that matches counts.
static const ppc_instruction instructions[] = {
    {"nop.*|endbr64", 0, 0},
    {"jmpq?", 5, 0, PPC_KEEPS_FLAGS, PPC_JUMP},
    {"j.*", 4, 0, PPC_READS_FLAGS, PPC_BRANCH},
    {"callq?", 15, 0, PPC_SETS_FLAGS, PPC_CALL},
    {"retq?|ud2", 10, 0, PPC_SETS_FLAGS, PPC_RETURN},
    {"set.*|f?cmov.*|(adc|sbb|rc[lr]|ado|pushf).*|lahf|cmc", 3, 10, PPC_READS_FLAGS},
    {SIZED("add|sub|cmp|test|and|or|xor|neg|xadd|cmpxchg"), 2, 10, PPC_SETS_FLAGS},
    {SIZED("i?mul"), 6, 30, PPC_SETS_FLAGS},
    {SIZED("i?div"), 70, 130, PPC_SETS_FLAGS},
    {"u?comis[sd]", 6, 40, PPC_SETS_FLAGS},
    {"mov[lh]p[sd]|movlhps|movhlps", 3, 10},
    {"mov.*", 2, 0, PPC_KEEPS_FLAGS, PPC_COPY},
    {SIZED("lea"), 2, 10, PPC_KEEPS_FLAGS, PPC_COPY},
    {"cvt.*", 8, 50, PPC_KEEPS_FLAGS, PPC_COPY},
    {"(add|sub|mul)[sp][sd]|pmul.*|pmadd.*", 3, 30},
    {"(min|max|cmp.*)[sp][sd]", 3, 20},
    {"div[sp][sd]", 45, 130},
    {"sqrt[sp][sd]", 80, 200},
    {"f(div|sqrt|prem).*", 100, 200},
    {"f(sin|cos|ptan|patan|yl2x|2xm1).*", 1000, 1000},
    {"f.*", 10, 40},
    {"pause|mfence", 400, 0},
    {".*", 3, 10}};

static const ppc_library_call calls[] = {
    {"pthread_(mutex|spin|rwlock)_\\w*lock|mtx_\\w*lock|omp_(un)?(set|test)(_nest)?_lock|sem_.*",
     200, PPC_SYNC_ON_ARGUMENT},
    {"GOMP_(loop|sections)\\w*_next|GOMP_(critical|atomic|ordered|single)_.*", 200,
     PPC_SYNC_ON_TEAM},
    {"pthread_create|thrd_create|_ZNSt6thread15_M_start_thread.*", 1000, PPC_STARTS_THREAD},
    {"GOMP_task(loop.*)?", 1500, PPC_SYNC},
    {"GOMP_.*|pthread_(cond|barrier)_.*|cnd_.*|pthread_\\w*join.*|thrd_join|syscall", 300,
     PPC_SYNC},
    {"_ZN3tbb6detail2r1\\d+(spawn|submit|enqueue|execute_and_wait|wait|notify).*", 600, PPC_SYNC},
    {"_ZN3tbb6detail2r1\\d+(de)?allocate.*|scalable_.*", 200},
    {"(pow|cbrt|erfc?|[lt]gamma|[jy][01n]|a(sin|cos|tan)h|atan2)[fl]?", 600},
    {"(tan|a(sin|cos|tan)|(sin|cos|tan)h|sincos|fmod|remainder|remquo)[fl]?", 500},
    {"(sin|cos|hypot|log(10|1p)|expm1)[fl]?|c(abs|exp|log|sqrt|pow|sin|cos|arg)[fl]?", 350},
    {"(exp(2|10)?|log2?|sqrt|ldexp|frexp|scalbn|modf|fma|nextafter)[fl]?|__(mul|div)[sdx]c3", 180},
    {"__u?(div|mod|divmod)ti[34]", 300},
    {"malloc|free|aligned_alloc|posix_memalign|_Z(n[wa]|d[la]).*", 200},
    {"rand(om)?(_r)?|[dejlmn]rand48(_r)?", 150},
    {"(__isoc\\d+_)?(v?[fs]?n?(print|scan)f|f?put[sc]|putchar|fwrite|fflush)", 2000},
    {"(__isoc\\d+_)?(strto(u?ll?|l?d|f)|ato(i|ll?|f))", 500},
    {"_gfortran_(transfer_.*|st_(read|write))", 2000},
    {"_gfortran_random_.*", 150},
    {"__cxa_throw", 30000},
    {"_ZSt\\d+_Rb_tree_(insert_and_rebalance|rebalance_for_erase).*", 400},
    {"_ZSt\\d+_Rb_tree_.*|_ZNK?St8__detail.*|_ZSt11_Hash_bytes.*|__dynamic_cast", 120},
    {"_ZNK?S[iod].*|_ZSt(ls|rs|7getline|16__ostream_insert|4endl).*|_ZNK?St.*(stream|buf|locale|"
     "ios).*",
     600},
    {"_ZNK?St.*|_ZSt.*", 100},
    {".*", 20}};

static bool matches(const char *pattern, const char *name) {
  static GHashTable *compiled;
  if (!compiled) compiled = g_hash_table_new(NULL, NULL);
  GRegex *regex = g_hash_table_lookup(compiled, pattern);
  if (!regex) {
    g_autofree char *whole = g_strdup_printf("^(?:%s)$", pattern);
    regex = g_regex_new(whole, G_REGEX_RAW, 0, NULL);
    g_hash_table_insert(compiled, (void *)pattern, regex);
  }
  return g_regex_match(regex, name, 0, NULL);
}

const ppc_instruction *ppc_instruction_named(const char *mnemonic) {
  static GHashTable *known;
  if (!known) known = g_hash_table_new(g_str_hash, g_str_equal);
  const ppc_instruction *row = g_hash_table_lookup(known, mnemonic);
  if (row) return row;
  for (row = instructions; !matches(row->mnemonics, mnemonic);) row++;
  g_hash_table_insert(known, g_strdup(mnemonic), (void *)row);
  return row;
}

const ppc_library_call *ppc_library_call_named(const char *symbol) {
  const ppc_library_call *row = calls;
  while (!matches(row->symbols, symbol)) row++;
  return row;
}

bool ppc_has_stand_in(const char *symbol) { return matches(PPC_STAND_INS, symbol); }
