// Follows a log file and prints the new text
#include <stdio.h>
#include <unistd.h>
#include <fcntl.h>
#include <time.h>
#include <signal.h>

static volatile sig_atomic_t keepGoing = 1;

// Ctrl+C handler
static void stopHandler(int code) { (void)code; keepGoing = 0; }

// prints everything after the offset, returns the new offset
static off_t printRest(int handle, off_t offset) {
    char buffer[4096];
    ssize_t len;
    while ((len = pread(handle, buffer, sizeof buffer, offset)) > 0) {
        if (write(STDOUT_FILENO, buffer, len) < 0) break;
        offset += len;
    }
    return offset;
}

int main(int argc, char** argv) {
    const struct timespec delay = {0, 250 * 1000 * 1000};
    off_t lastSize = -1, curSize;
    int handle, failures = 0, total = 0;
    if (argc != 2) return 1;

    signal(SIGINT, stopHandler);
    signal(SIGTERM, stopHandler);
    for (; keepGoing; nanosleep(&delay, NULL)) {
        handle = open(argv[1], O_RDONLY);
        if (handle == -1) {
            if (!failures++) perror(argv[1]);  // complain only once
            lastSize = 0;
            continue;
        }

        failures = 0;
        curSize = lseek(handle, 0, SEEK_END);
        if (lastSize < 0) lastSize = curSize;

        // became shorter
        if (curSize < lastSize) {
            fprintf(stderr, "File lost %lld bytes\n",
                    (long long)(lastSize - curSize));
            lastSize = 0; total++;
        }
        // became longer
        if (curSize > lastSize) {
            lastSize = printRest(handle, lastSize); total++;
        }
        close(handle);
    }

    fprintf(stderr, "\nTotal changes: %d\n", total);
    return 0;
}
