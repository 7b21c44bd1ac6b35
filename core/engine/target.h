#pragma once

#include "core/engine/driverlisting.h"

namespace clgauge {

// One device under one driver: something to measure.
struct Target {
    int index = 0; // Among all, from 0, as "clgauge devices" prints it.
    DriverSource source;
    int indexInDriver = 0;
    Device device;
    Driver driver;
    Capabilities capabilities;
    Board board;

    // Stays the same when other drivers come and go.
    TargetKey key() const;
    // "NVIDIA H100, driver 580.178.04"
    QString title() const;
};

QList<Target> targetsOf(const QList<DriverListing>& listings);

// Every GPU and accelerator.
QList<Target> gpusAmong(QList<Target> targets);

// A selector is an index, or part of a device's, platform's or driver's name.
bool isIndex(const QString& selector);
QList<Target> targetsSelectedBy(const QString& selector, const QList<Target>& targets);

} // namespace clgauge
