#include "core/runner/server.h"

#include <cstdio>

// There is no QCoreApplication, since that would take the C library out of the C locale.
int main(int argc, char**)
{
    if (argc > 1) {
        std::fputs("clgauge-runner is started by clgauge, to keep drivers out of its own process.\n", stderr);
        return 2;
    }
    clgauge::serveRequests();
}
