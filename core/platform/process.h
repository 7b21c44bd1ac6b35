#pragma once

#include <QProcess>

namespace clgauge::platform {

// Before its start: the child ends with this thread at the latest, and is out of reach of the terminal's Ctrl-C.
void tieToThisThread(QProcess& child);
// Kills such a child, and whatever it has started.
void killWithDescendants(QProcess& child);
// "SIGABRT", for the exit code of a process that crashed.
QString crashName(int exitCode);

// Whether a process with that exit code was told to end, by a user or for lack of memory, and did not crash.
bool wasKilled(int exitCode);

// Leaves Ctrl-C to the parent, which keeps what was measured, and keeps a driver's crash from dumping gigabytes.
void prepareToHostDrivers();

// Takes standard input and output out of the reach of all other code in this process. What that prints from then on
// goes to standard error. It does not use stdio, whose lock would stall a driver that flushes all streams.
class PrivateStreams
{
public:
    PrivateStreams();

    // Waits for some bytes. Empty once the other end is closed.
    QByteArray read() const;
    // False once the other end is closed.
    bool write(QByteArrayView bytes) const;

private:
    int m_input;
    int m_output;
};

// The width of the terminal on standard error, if there is one that can redraw a line.
std::optional<int> terminalColumns();

} // namespace clgauge::platform
