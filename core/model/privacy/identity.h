#pragma once

#include <QStringList>

namespace clgauge {

// What would give a person or a computer away.
struct Identity {
    QStringList users;
    QStringList hosts;
    QStringList homes;
    QStringList secrets; // UUIDs, serial numbers and tokens. They are found in a run, and never saved on their own.

    static Identity ofThisComputer();
    // Takes the other's names, without repeats and empty ones.
    void add(const Identity& other);
    bool isEmpty() const { return users.isEmpty() && hosts.isEmpty() && homes.isEmpty(); }
    bool operator==(const Identity&) const = default;
};

} // namespace clgauge
