// Linked into a program that is being inspected. It has the sanitizer print the stack after a time on the processor.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

static void stop(int number) {
    (void)number;
    fputs("ternion: stopped\n", stderr);
    abort();
}

__attribute__((constructor)) static void start_watching(void) {
    const char *milliseconds = getenv("TERNION_STOP_AFTER");
    if (milliseconds != NULL) {
        struct itimerval timer = {{0, 0}, {0, 1000 * atoi(milliseconds)}};
        signal(SIGPROF, stop);
        setitimer(ITIMER_PROF, &timer, NULL);
    }
}
