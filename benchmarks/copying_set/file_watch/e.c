// Keeps only a hash of every block, so big files cost little memory.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define MAX_BLOCKS 65536

static uint32_t digest[MAX_BLOCKS];
static size_t known;

static uint32_t fnv1a(const uint8_t *p, size_t n) {
    uint32_t h = 2166136261u;
    while (n--) h = (h ^ *p++) * 16777619u;
    return h;
}

static void flush_range(long *from, size_t upto) {
    if (*from < 0) return;
    printf("bytes %ld..%zu differ\n", *from, upto - 1);
    *from = -1;
}

static int rescan(const char *path, size_t block, int quiet) {
    FILE *in = fopen(path, "rb");
    if (in == NULL) return -1;
    uint8_t data[block];
    size_t index = 0, offset = 0, n;
    long dirty = -1;
    while (index < MAX_BLOCKS && (n = fread(data, 1, block, in)) != 0) {
        uint32_t h = fnv1a(data, n);
        if (index < known && digest[index] == h)
            flush_range(&dirty, offset);
        else if (dirty < 0 && !quiet)
            dirty = offset;
        digest[index++] = h;
        offset += n;
    }
    flush_range(&dirty, offset);
    if (index < known) printf("cut to %zu bytes\n", offset);
    known = index;
    return fclose(in);
}

int main(int argc, char *argv[]) {
    int block = 256, delay = 1, opt;
    while ((opt = getopt(argc, argv, "b:d:")) != -1) {
        switch (opt) {
        case 'b': block = atoi(optarg); break;
        case 'd': delay = atoi(optarg); break;
        default: return EXIT_FAILURE;
        }
    }
    if (optind >= argc || block < 1) {
        fprintf(stderr, "%s [-b block] [-d delay] file\n", argv[0]);
        return EXIT_FAILURE;
    }
    for (int quiet = 1; rescan(argv[optind], block, quiet) == 0; quiet = 0) {
        fflush(stdout);
        sleep(delay);
    }
    perror(argv[optind]);
    return EXIT_FAILURE;
}
