#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MAX_LINES 2000

typedef struct {
    char *line[MAX_LINES];
    size_t n;
    char raw[1 << 17];
} Lines;

// one read, then the buffer is cut in place
static int read_lines(Lines *dst, const char *name) {
    FILE *fp = fopen(name, "rb");
    if (fp == NULL) return 0;
    dst->raw[fread(dst->raw, 1, sizeof dst->raw - 1, fp)] = 0;
    fclose(fp);
    char *rest = dst->raw;
    for (dst->n = 0; rest && *rest && dst->n < MAX_LINES; dst->n++)
        dst->line[dst->n] = strsep(&rest, "\n");
    return 1;
}

static size_t print_diff(const Lines *a, const Lines *b) {
    unsigned (*len)[b->n + 1] = calloc(a->n + 1, sizeof *len);
    for (size_t i = a->n; i-- > 0;) {
        for (size_t j = b->n; j-- > 0;) {
            if (strcmp(a->line[i], b->line[j]) == 0)
                len[i][j] = len[i + 1][j + 1] + 1;
            else
                len[i][j] = len[i + 1][j] > len[i][j + 1] ? len[i + 1][j] : len[i][j + 1];
        }
    }
    size_t i = 0, j = 0, changes = 0;
    while (i < a->n || j < b->n) {
        if (i < a->n && j < b->n && strcmp(a->line[i], b->line[j]) == 0) {
            i++;
            j++;
            continue;
        }
        if (j == b->n || (i < a->n && len[i + 1][j] >= len[i][j + 1])) {
            printf("deleted %zu: %s\n", i + 1, a->line[i]);
            i++;
        } else {
            printf("added %zu: %s\n", j + 1, b->line[j]);
            j++;
        }
        changes++;
    }
    free(len);
    return changes;
}

int main(int argc, char **argv) {
    static Lines version[2];
    if (argc != 2) {
        fputs("usage: file_watch FILE\n", stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (unsigned t = 0; read_lines(&version[t % 2], argv[1]); t++) {
        if (t > 0 && print_diff(&version[1 - t % 2], &version[t % 2]))
            printf("(after %u s)\n", t);
        sleep(1);
    }
    puts("The file is not there, stopping");
    return 0;
}
