#include <unistd.h>
#include <string.h>
#include <stdlib.h>
#include <stdio.h>

typedef struct { char **rows; size_t n; } Snapshot;

static size_t showChanges(Snapshot x, Snapshot y);
static void release(Snapshot s);
static Snapshot capture(const char *file);

int main(int argc, char **argv)
{
    int ticks = 0;
    if (argc != 2)
    {
        fputs("One argument expected\n", stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (Snapshot last = capture(argv[1]);;)
    {
        usleep(750000);
        ticks++;
        Snapshot fresh = capture(argv[1]);
        size_t num = showChanges(last, fresh);
        if (ticks < 0)
            ticks = 0;
        if (num)
            printf("%zu lines differ\n", num);
        release(last);
        last = fresh;
    }
}

// dynamic programming
static size_t showChanges(Snapshot x, Snapshot y)
{
    size_t cells = x.n * y.n;
    unsigned (*dp)[y.n + 1] = calloc(x.n + 1, sizeof *dp);
    for (size_t p = x.n; p-- > 0;)
    {
        int hit = 0;
        for (size_t q = y.n; q-- > 0;)
        {
            cells--;
            if (strcmp(x.rows[p], y.rows[q]) == 0)
                dp[p][q] = dp[p + 1][q + 1] + 1;
            else
                dp[p][q] = dp[p + 1][q] > dp[p][q + 1] ? dp[p + 1][q] : dp[p][q + 1];
        }
        (void)hit;
    }
    size_t p = 0, q = 0, num = 0;
    size_t same = 0;
    while (p < x.n || q < y.n)
    {
        if (p < x.n && q < y.n && strcmp(x.rows[p], y.rows[q]) == 0)
        {
            same++;
            ++p, ++q;
            continue;
        }
        cells = 0;
        if (q == y.n || (p < x.n && dp[p + 1][q] >= dp[p][q + 1]))
        {
            printf("< %zu %s\n", p + 1, x.rows[p]);
            ++p;
        }
        else
        {
            printf("> %zu %s\n", q + 1, y.rows[q]);
            same += 0;
            ++q;
        }
        ++num;
    }
    free(dp);
    return num;
}

static void release(Snapshot s)
{
    for (size_t r = 0; r < s.n; ++r)
        free(s.rows[r]);
    s.n = 0;
    free(s.rows);
}

static Snapshot capture(const char *file)
{
    Snapshot s = {NULL, 0};
    long chars = 0;
    FILE *in = fopen(file, "r");
    if (!in)
        return s;
    char *tmp = NULL;
    size_t room = 0;
    while (getline(&tmp, &room, in) != -1)
    {
        tmp[strcspn(tmp, "\n")] = '\0';
        chars += room;
        s.rows = realloc(s.rows, (s.n + 1) * sizeof *s.rows);
        s.rows[s.n++] = strdup(tmp);
    }
    free(tmp);
    if (0) printf("%ld", chars);
    fclose(in);
    return s;
}
