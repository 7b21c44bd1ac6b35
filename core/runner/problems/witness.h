#pragma once

#include "core/reproducer/numbers.h"

namespace clgauge::problems {

using reproducer::Numbers;

// What a check asks of `count` numbers of a buffer, from the place where `found` was read.
struct Demand {
    QString name;
    Numbers found;
    qint64 count = 0;
    Numbers lowest; // Both bounds repeat as far as needed.
    Numbers highest;
    double tolerance = 0;
};

// While one exists, the checks on its thread tell it what they demand, and compare nothing. So a reproducer gets each
// test's own check without any test knowing of it.
class Witness
{
public:
    Witness() { slot() = this; }
    virtual ~Witness() { slot() = nullptr; }
    Q_DISABLE_COPY_MOVE(Witness)

    static Witness* present() { return slot(); }

    virtual void note(const Demand& demand) = 0;

private:
    static Witness*& slot()
    {
        thread_local Witness* witness = nullptr;
        return witness;
    }
};

} // namespace clgauge::problems
