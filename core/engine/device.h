#pragma once

#include "core/engine/driverlisting.h"

namespace clgauge {

// A card as one driver offers it, which is something to measure.
struct Device {
    int index = 0; // Among all, from 0, as "clgauge devices" prints it.
    DriverSource source;
    int indexInDriver = 0;
    DeviceDescription description;
    Driver driver;
    Capabilities capabilities;
    Board board;

    // Stays the same when other drivers come and go.
    DeviceKey key() const;
    // "NVIDIA H100, driver 580.178.04"
    QString title() const;
};

QList<Device> devicesOf(const QList<DriverListing>& listings);

// Every GPU and accelerator.
QList<Device> gpusAmong(QList<Device> devices);

// A selector is an index, or part of a device's, platform's or driver's name.
bool isIndex(const QString& selector);
QList<Device> devicesSelectedBy(const QString& selector, const QList<Device>& devices);

} // namespace clgauge
